import { expect, test } from 'vitest'
import { computeNegativeExp } from '#core/numerics/decay'
import { Random } from '#core/numerics/random'

test('decay is exp(−x) to within rounding', () => {
  const random = new Random('decay')
  const errors = Array.from({ length: 20_000 }, () => {
    const x = 50 * random.uniform()
    return Math.abs(computeNegativeExp(x) / Math.exp(-x) - 1)
  })
  expect(Math.max(...errors)).toBeLessThan(2e-15)
  expect([0, Infinity, NaN].map(computeNegativeExp)).toEqual([1, 0, NaN])
})
