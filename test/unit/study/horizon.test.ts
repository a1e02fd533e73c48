// What a study with a horizon counts, refuses and stores.
import { describe, expect, test } from 'vitest'
import { loadDevelopmentData } from '#core/explain/development'
import { createImportanceJobs, computeSplitImportance } from '#core/explain/importance'
import { explainRegression } from '#core/explain/regression'
import { findSuspectRecords } from '#core/explain/noise/suspect-records'
import { sum } from '#core/numerics/vectors'
import { planRun } from '#core/run/plan'
import { rebuildCohort } from '#core/run/stored-cohort'
import { isModelRiskOverstated, isRunRiskOverstated } from '#core/bedside/censoring-bias'
import { buildCohort } from '#core/study/cohort'
import { summariseCohort } from '#core/study/summary'
import { computeWeightsWithin } from '#core/table/censoring'
import { HORIZON, simulateCensoredCohort } from '../../support/censored-cohort'
import { captureRefusal, runInProcess } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'

const { columns, trueRisk } = simulateCensoredCohort(600)
const table = createTable(columns)
const statuses = columns.time.map((time, row) => {
  if (columns.y[row] === 1 && time <= HORIZON.time) return 'event'
  return time < HORIZON.time ? 'censored' : 'event-free'
})
const countStatus = (expected: string) => statuses.filter((status) => status === expected).length
const buildChangedCohort = (changes: object, settings = {}) =>
  buildCohort(
    createTable({ ...columns, ...changes }),
    createStudy({ horizon: HORIZON, ...settings }),
  )

const run = await runInProcess(table, {
  horizon: HORIZON,
  validation: { folds: 3, repeats: 1 },
  candidates: [{ model: { method: 'logistic' } }],
})
const [{ model, results: candidate, folds }] = run.candidates
const results = { ...run.summary, study: run.plan.study, candidates: [candidate] }

test('censored rows are analysed, and count in no class', () => {
  const classCounts = [countStatus('event-free'), countStatus('event')]
  expect(run.summary.flow).toMatchObject({ analysed: 600, censored: countStatus('censored') })
  expect(run.summary.classCounts).toEqual(classCounts)
  expect(candidate.final.classCounts).toEqual(classCounts)
  expect(run.summary.sampleSize.patients).toBe(600)
  expect(Math.abs(run.summary.kaplanMeierRisk - trueRisk)).toBeLessThan(0.02)
})

test('the leakage audit ignores censored rows', () => {
  const leak = statuses.map((status, row) =>
    status === 'censored' ? row % 2 : +(status === 'event'),
  )
  const { withheldLeaks } = summariseCohort(
    buildChangedCohort({ leak }, { predictors: ['x0', 'leak'] }),
  )
  expect(withheldLeaks).toMatchObject([{ column: 'leak' }])
})

test('a single censored row does not block cross-validation', () => {
  const lastCensored = statuses.lastIndexOf('censored')
  const time = columns.time.map((value, row) =>
    statuses[row] === 'censored' && row !== lastCensored ? 400 : value,
  )
  const plan = planRun(createTable({ ...columns, time }), createStudy({ horizon: HORIZON }))
  expect(plan.cohort.flow.censored).toBe(1)
})

describe('unusable follow-up', () => {
  const blankTimes = (outcome: number) => ({
    time: columns.time.map((time, row) => (columns.y[row] === outcome ? null : time)),
  })

  test.each([
    ['horizonBeyondFollowUp', {}, { horizon: { ...HORIZON, time: 1826 } }],
    ['horizonBeyondFollowUp', {}, { horizon: { ...HORIZON, time: 546 } }],
    ['prevalenceWithCensoring', {}, { prevalence: 0.1 }],
    ['eventFreeTimesMissing', blankTimes(0), {}],
    ['eventTimesMissing', blankTimes(1), {}],
  ])('is refused with %s', (code, changes, settings) => {
    expect(captureRefusal(() => buildChangedCohort(changes, settings)).code).toBe(
      `study.errors.${code}`,
    )
  })

  test('a few missing or negative times are excluded and counted', () => {
    const { flow, notes } = buildChangedCohort({ time: [null, null, -3, ...columns.time.slice(3)] })
    expect(flow).toMatchObject({ noOutcome: 3, analysed: 597 })
    expect(notes.slice(-2)).toEqual([
      { code: 'study.notes.missingTime', values: { name: 'time', count: 2, rows: '1, 2' } },
      { code: 'study.notes.negativeTime', values: { name: 'time', count: 1, rows: '3' } },
    ])
  })
})

describe('explanations', () => {
  test('the apparent accuracy of a points score is weighted as the validated measures are', () => {
    const { exact } = explainRegression(model, loadDevelopmentData(table, results, model)).score
      .accuracy
    expect(Math.abs(exact.brier - candidate.metrics.brier.value)).toBeLessThan(0.005)
    expect(Math.abs(exact.auc - candidate.metrics.auc.value)).toBeLessThan(0.02)
  })

  test('importance starts from the weighted AUC of the uncensored test rows', () => {
    const [job] = createImportanceJobs(run.plan, candidate.name)
    const { rows, risks } = folds[0]
    const weights = computeWeightsWithin(
      run.plan.cohort.training.followUp,
      run.plan.cohort.training.outcome,
      rows,
    )
    const scoreRows = (status: string) =>
      [...rows].flatMap((row, index) =>
        statuses[row] === status ? [{ risk: risks[2 * index + 1], weight: weights[row] }] : [],
      )
    const pairs = scoreRows('event').flatMap((event) =>
      scoreRows('event-free').map((other) => [
        +(event.risk > other.risk),
        event.weight * other.weight,
      ]),
    )
    const expected =
      sum(pairs.map(([isOrdered, weight]) => isOrdered * weight)) /
      sum(pairs.map(([, weight]) => weight))
    expect(computeSplitImportance(job, () => {}).score).toBeCloseTo(expected, 9)
  })

  test('no censored row is a suspect record or the neighbour of one', () => {
    const { records } = findSuspectRecords(table, results, folds)
    const listed = records.flatMap((record) => [record, ...record.neighbours])
    expect(new Set(listed.map(({ row }) => statuses[row - 1]))).toEqual(
      new Set(['event', 'event-free']),
    )
  })
})

describe('version 1', () => {
  test('its models with a horizon overstate risk, and weighted models do not', () => {
    const { censoring, ...development } = model.development
    expect(censoring.censoredCount).toBe(countStatus('censored'))
    expect(isModelRiskOverstated(model)).toBe(false)
    expect(isModelRiskOverstated({ ...model, development })).toBe(true)
    expect(isModelRiskOverstated({ ...model, horizon: null, development })).toBe(false)
  })

  test('its runs overstate risk only if they excluded a row', () => {
    expect(isRunRiskOverstated(results)).toBe(false)
    expect(isRunRiskOverstated({ flow: { lostToFollowUp: 0 } })).toBe(false)
    expect(isRunRiskOverstated({ flow: { lostToFollowUp: 1 } })).toBe(true)
  })

  test('the rows of its runs are recovered, even for a study that is now refused', () => {
    const study = { ...results.study, prevalence: 0.1 }
    const flow = { lostToFollowUp: countStatus('censored') }
    const expected = [...statuses.keys()].filter((row) => statuses[row] !== 'censored')
    expect([...rebuildCohort(table, { study, flow }).tableRows]).toEqual(expected)
  })
})
