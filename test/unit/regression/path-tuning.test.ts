import { expect, test } from 'vitest'
import { fitCandidate } from '#core/pipeline/fit-candidate'
import { TrainingRows } from '#core/pipeline/training-rows'
import { resolveCandidates } from '#core/study/candidate'
import { studySchema } from '#core/spec/study'
import type { TrainingData } from '#core/table/frame'
import { createSyntheticData } from '../../support/synthetic'

function tuneElasticNet(training: TrainingData, alpha: number | number[], criterion?: 'error') {
  const spec = {
    model: { method: 'elastic-net', alpha },
    ...(criterion && { tuning: { criterion } }),
  }
  const [candidate] = resolveCandidates([spec], studySchema.parse({ outcome: 'y' }))
  const fitContext = { key: [1], shared: new Map(), note: () => {}, progress: () => {} }
  const thresholdConfig = { threshold: 0.5, prevalence: null }
  const fit = fitCandidate(new TrainingRows(training), candidate, thresholdConfig, fitContext)
  const deviances = fit.tuned?.trials.map(({ deviance }) => deviance.mean) ?? []
  return { deviances, chosen: fit.tuned?.chosen }
}

test.each([1, 2, 3, 4])(
  'a path that ends early chooses as the full path does (seed %i)',
  (seed) => {
    const training = createSyntheticData({
      rows: 80,
      numeric: 30,
      classCount: 2 + (seed % 2),
      seed,
    })
    const early = tuneElasticNet(training, 0.5)
    const fullPath = tuneElasticNet(training, 0.5, 'error').deviances
    expect([early.deviances.length < 70, fullPath.length]).toEqual([true, 100])
    expect(early.deviances).toEqual(fullPath.slice(0, early.deviances.length))
    expect(early.chosen).toBe(fullPath.indexOf(Math.min(...fullPath)))
  },
)

test('overfitting at one α does not keep the next from being tried', () => {
  expect(
    tuneElasticNet(createSyntheticData({ rows: 80, numeric: 30 }), [1, 0.5]).deviances,
  ).toHaveLength(200)
})
