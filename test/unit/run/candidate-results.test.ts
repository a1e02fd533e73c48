import { expect, test } from 'vitest'
import { summariseStressLevel } from '#core/explain/noise/stress-test'
import type { RunResults } from '#core/run/results'
import { runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'
import { createClinicColumns } from '../scoring/clinic'

const model = { method: 'logistic' }

async function runBootstrap(trainingLabelNoise: number) {
  const validation = { method: 'bootstrap', repeats: 10, trainingLabelNoise }
  const run = await runInProcess(createTable(createClinicColumns(1000)), {
    validation,
    candidates: [{ model }],
  })
  const [{ results }] = run.candidates
  const level = summariseStressLevel({ study: run.plan.study, candidates: [results] } as RunResults)
  return { ...results, stressed: level.candidates[0] }
}

test('under the bootstrap, flipped training labels affect the metrics', async () => {
  const [clean, noisy] = [await runBootstrap(0), await runBootstrap(0.25)]
  expect(noisy.metrics.brier.value).toBeGreaterThan(Number(clean.metrics.brier.value) + 0.01)
  expect(noisy.optimism).toBeNull()
  expect(clean.stressed.auc).toEqual(clean.optimism?.outOfBag.auc)
})

test.each([
  ['logistic', 20, 'recentered'],
  ['elastic-net', 20, 'recentered'],
  ['logistic', 19, 'correctedBootstrap'],
  ['lda', 20, 'correctedBootstrap'],
])(
  'the bootstrap of %s with %i events for 4 parameters is %s',
  async (method, eventCount, expected) => {
    // On noise the corrected AUC far exceeds the out-of-bag AUC, which must not change the estimator.
    const columns = toColumns(createSyntheticData({ rows: 60, numeric: 4, informative: 0 }))
    const y = columns.y.map((_, row) => Number(row < eventCount))
    const { candidates } = await runInProcess(createTable({ ...columns, y }), {
      validation: { method: 'bootstrap', repeats: 10 },
      candidates: [{ model: { method } }],
    })
    const { metrics, optimism } = candidates[0].results
    expect(metrics.brier.method).toBe(expected)
    expect(optimism !== null).toBe(expected === 'recentered')
  },
)

test('a candidate’s own predictor that leaks the outcome stays out until confirmed', async () => {
  const columns = createClinicColumns(200)
  const study = {
    exclude: ['discharge'],
    validation: { folds: 2 },
    candidates: [{ name: 'practice', predictors: ['age', 'discharge'], model }],
  }
  const listPredictors = async (overrides = {}) => {
    const run = await runInProcess(createTable({ ...columns, discharge: columns.y }), {
      ...study,
      ...overrides,
    })
    const { predictors, verdict } = run.candidates[0].results
    expect(verdict.findings[0].message.code).not.toMatch(/giveAway/)
    return predictors
  }
  expect(await listPredictors()).toEqual(['age'])
  expect(await listPredictors({ design: { knownInTime: ['discharge'] } })).toContain('discharge')
})
