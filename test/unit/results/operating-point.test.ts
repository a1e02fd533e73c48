import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluateCandidate } from '#core/metrics/evaluate'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import {
  findNearestStep,
  getValidatedCounts,
} from '../../../src/renderer/results/threshold/operating-point'

const ROW_COUNT = 60

function evaluateAtThreshold(seed: number, threshold: number, truePrevalence: number | null) {
  const random = new Random(seed)
  const rows = createIndices(ROW_COUNT)
  const outcome = rows.map((row) => Number(row % 3 === 0))
  const eventRisks = Array.from(outcome, (isEvent) => (random.uniform() + 0.4 * isEvent) / 1.4)
  const risks = Float64Array.from(eventRisks.flatMap((risk) => [1 - risk, risk]))
  return evaluateCandidate(
    { outcome, classCount: 2, patients: rows, truePrevalence, groups: [] },
    { name: '', predictorCount: 1, folds: [{ repeat: 0, fold: 0, rows, risks, threshold }] },
    seed,
  )
}

test('a fixed rule gives the counts of the slider’s step at that threshold', async () => {
  const prevalences = fc.constantFrom(null, 0.002, 0.3)
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 99 }),
      prevalences,
      (seed, percent, prevalence) => {
        const evaluation = evaluateAtThreshold(seed, percent / 100, prevalence)
        const { thresholds } = evaluation.classes[0]
        const step = thresholds[findNearestStep(thresholds, percent / 100)]
        expect(getValidatedCounts(evaluation)).toEqual({
          truePositives: expect.closeTo(step.truePositives, 8),
          falsePositives: expect.closeTo(step.falsePositives, 8),
          falseNegatives: expect.closeTo(step.falseNegatives, 8),
          trueNegatives: expect.closeTo(step.trueNegatives, 8),
        })
      },
    ),
    { seed: 1, numRuns: 15 },
  )
})
