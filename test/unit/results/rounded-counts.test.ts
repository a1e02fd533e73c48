import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { sum } from '#core/numerics/vectors'
import { roundCounts } from '../../../src/renderer/results/threshold/rounded-counts'

test('rounded counts add up to 1,000, and none moves by more than one', () => {
  const random = new Random('per thousand')
  for (let trial = 0; trial < 500; trial++) {
    const [events, sensitivity, specificity] = [1000, 1, 1].map((max) => max * random.uniform())
    const counts = {
      truePositives: events * sensitivity,
      falsePositives: (1000 - events) * (1 - specificity),
      falseNegatives: events * (1 - sensitivity),
      trueNegatives: (1000 - events) * specificity,
    }
    const rounded = Object.values(roundCounts(counts, 0))
    expect(sum(rounded)).toBe(1000)
    expect(Math.min(...rounded)).toBeGreaterThanOrEqual(0)
    Object.values(counts).forEach((count, index) =>
      expect(Math.abs(rounded[index] - count)).toBeLessThanOrEqual(1),
    )
  }
})
