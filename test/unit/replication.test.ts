import { describe, expect, test } from 'vitest'
import { mean } from '#core/numerics/vectors'
import { Random } from '#core/numerics/random'
import { planRun } from '#core/run/plan'
import { fitBeforeSplitting } from '../replication/protocols/before-splitting'
import { fitUntunedInFolds, fitNestedInFolds } from '../replication/protocols/in-folds'
import { fitTestTunedNet } from '../replication/protocols/peeking-net'
import {
  listAucs,
  computeDifference,
  computeMean,
  formatSpread,
  judgeDifference,
} from '../replication/statistics'
import { runInProcess } from '../support/run'
import { createStudy, createTable } from '../support/tables'

function createNoiseTable(seed: number, rowCount = 60, columnCount = 200) {
  const random = new Random(seed)
  const drawColumn = () => Array.from({ length: rowCount }, () => random.normal())
  const predictors = Array.from({ length: columnCount }, (_, index) => [`x${index}`, drawColumn()])
  const y = Array.from({ length: rowCount }, (_, row) => row % 2)
  return createTable({ ...Object.fromEntries(predictors), y })
}
const createNoisePlans = (candidate: object) =>
  [1, 2, 3, 4, 5].map((seed) =>
    planRun(
      createNoiseTable(seed),
      createStudy({ validation: { folds: 5 }, candidates: [candidate] }),
    ),
  )

describe('the protocols', () => {
  test('selection before splitting finds signal in noise, and inside the folds does not', () => {
    const select = [{ method: 't-filter', keep: 10 }]
    const plans = createNoisePlans({ select, model: { method: 'naive-bayes' } })
    expect(mean(listAucs(plans.flatMap((plan) => fitBeforeSplitting(plan, 0))))).toBeGreaterThan(
      0.8,
    )
    expect(mean(listAucs(plans.flatMap((plan) => fitUntunedInFolds(plan, 0))))).toBeLessThan(0.6)
  })

  test('the more the test folds choose λ, the better noise looks', () => {
    const plans = createNoisePlans({ model: { method: 'elastic-net' } })
    const testTuned = plans.map((plan) => fitTestTunedNet(plan, 0))
    const [eachFold, pooledFolds, nested] = [
      testTuned.map((result) => result.eachFold),
      testTuned.map((result) => result.pooledFolds),
      plans.flatMap((plan) => fitNestedInFolds(plan, 0)),
    ].map((arm) => computeMean(arm, 'accuracy'))
    expect(eachFold).toBeGreaterThan(pooledFolds)
    expect(pooledFolds).toBeGreaterThan(nested)
  })

  test('the nested protocol gives the same risks as the app', async () => {
    const validation = { folds: 3, trainingLabelNoise: 0.1 }
    const candidates = [{ model: { method: 'random-forest', trees: 30 } }]
    const run = await runInProcess(createNoiseTable(1, 60, 5), { validation, candidates })
    const margins = run.candidates[0].folds.flatMap(({ rows, risks }) =>
      Array.from(rows, (_, index) => risks[2 * index + 1] - risks[2 * index]),
    )
    expect(fitNestedInFolds(run.plan, 0)[0].margins).toEqual(margins)
  })
})

describe('the statistics', () => {
  const createRepeat = (errorCount: number) => {
    const patients = Array.from({ length: 400 }, (_, index) => index)
    const observed = patients.map((index) => index % 2)
    const predicted = observed.map((label, index) => (index < errorCount ? 1 - label : label))
    const unused = { margins: [], featureCounts: [], stageSeconds: [] }
    return { classCount: 2, patients, observed, predicted, ...unused }
  }

  test('a difference has the binomial interval, which copies of a repeat do not narrow', () => {
    const once = computeDifference([[createRepeat(0)]], [[createRepeat(40)]], 'accuracy')
    const halfWidth = 1.96 * Math.sqrt((0.1 * 0.9) / 400)
    expect(once.value).toBeCloseTo(0.1, 12)
    expect(once.low).toBeCloseTo(0.1 - halfWidth, 2)
    expect(once.high).toBeCloseTo(0.1 + halfWidth, 2)
    const createRepeatCopies = (errorCount: number) => [
      new Array(10).fill(createRepeat(errorCount)),
    ]
    expect(computeDifference(createRepeatCopies(0), createRepeatCopies(40), 'accuracy')).toEqual(
      once,
    )
  })

  test('a verdict follows the intervals', () => {
    const [win, tie, loss] = [2, 0, -2].map((value) => ({ value, low: value - 1, high: value + 1 }))
    const verdicts = [[win], [win, tie], [tie], [tie, loss], [win, loss]].map(judgeDifference)
    expect(verdicts).toEqual([
      'Holds',
      'Holds in part',
      'Not shown',
      'Does not hold',
      'Does not hold',
    ])
  })

  test('a spread is the sample standard deviation', () => {
    expect(formatSpread([0.8, 0.9, 1])).toBe('90.0 ± 10.0')
  })
})
