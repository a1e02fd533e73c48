import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { evaluateSurvival, selectHorizon } from '#core/metrics/evaluate-survival'
import { MetricSample } from '#core/metrics/metric'
import type { MetricId } from '#core/metrics/registry'
import { poolFolds } from '#core/metrics/repeats'
import { computeTimeToEventSampleSize } from '#core/metrics/sample-size'
import { createOverallScorer } from '#core/metrics/scorer'
import { createIndices, findIndices, gather, groupIndicesByCode, sum } from '#core/numerics/vectors'
import { summariseFollowUp } from '#core/survival/follow-up-summary'
import { testGroups } from '#core/survival/group-test'
import { createTimeAxis } from '#core/survival/incidence-curve'
import { estimateIncidence } from '#core/survival/kaplan-meier'
import { getSurvivalFollowUp, takeFollowUp } from '#core/table/censoring'
import oracle from '../../oracle/expected/survival-measures.json'
import { createCandidatePredictions } from '../../support/predictions'
import { createSurvivalFold, createSurvivalTruth } from '../../support/survival-predictions'

describe.each(Object.entries(oracle.cohorts))('the %s cohort', (_, expected) => {
  const cohort = createSurvivalTruth(
    expected.time,
    expected.status,
    oracle.horizons,
    expected.patient,
  )
  const followUp = getSurvivalFollowUp(cohort)
  const risks = [expected.risk10, expected.risk4]

  test('has the measures of riskRegression, survival and pec at each horizon', () => {
    const evaluation = evaluateSurvival(
      cohort,
      createCandidatePredictions([createSurvivalFold(risks)]),
      1,
    )
    expect(evaluation.metrics.cIndex?.value).toBeCloseTo(expected.cIndex, 10)
    oracle.horizons.forEach((time, index) => {
      const metrics = selectHorizon(evaluation, time)?.metrics
      for (const [id, value] of Object.entries(expected.horizons[index]))
        expect(metrics?.[id as MetricId]?.value, `${id} at ${time}`).toBeCloseTo(value, 8)
    })
  })

  test('has the stratified concordance of survival when pairs lie within folds', () => {
    const folds = groupIndicesByCode(expected.fold, 3).map((rows) =>
      createSurvivalFold(risks, { rows }),
    )
    const units = { unitOfEntry: new Int32Array(expected.time.length), count: 1 }
    const score = createOverallScorer(new MetricSample(poolFolds(cohort, folds), units), 'cIndex')
    expect(score(Float64Array.of(1))).toBeCloseTo(expected.withinFoldCIndex, 10)
  })

  test('has the variance of survival’s concordance, clustered by patient', () => {
    const count = Math.max(...expected.patient) + 1
    const sample = new MetricSample(poolFolds(cohort, [createSurvivalFold(risks)]), {
      unitOfEntry: cohort.patients,
      count,
    })
    const score = createOverallScorer(sample, 'cIndex')
    const step = 1e-6
    const squaredDerivatives = Array.from({ length: count }, (_, patient) => {
      const weights = new Float64Array(count).fill(1).with(patient, 1 + step)
      return ((score(weights) - expected.cIndex) / step) ** 2
    })
    expect(sum(squaredDerivatives) / expected.cIndexVariance).toBeCloseTo(1, 5)
  })

  test('has the incidence, robust interval and median follow-up of survfit', () => {
    const points = estimateIncidence(followUp, cohort.patients, oracle.gridTimes)
    for (const key of ['risk', 'low', 'high'] as const)
      expect(points.map((point) => point[key])).toEqual(
        expected.incidence[key].map((value) => expect.closeTo(value ?? 0, 10)),
      )
    expect(summariseFollowUp(followUp, cohort.patients).medianFollowUp).toBe(
      expected.medianFollowUp,
    )
  })

  test('has the statistic of survdiff or cuminc', () => {
    const { patient } = expected
    const rows = findIndices(patient.length, (row) => patient[row] !== patient[row - 1])
    expect(
      testGroups(takeFollowUp(followUp, rows), gather(Int32Array.from(expected.group), rows), 4),
    ).toEqual({
      method: followUp.competing ? 'gray' : 'logRank',
      chiSquare: expect.closeTo(expected.chiSquare, 8),
      degreesOfFreedom: 2,
    })
  })
})

test('the C-index equals a count over all pairs', async () => {
  const row = fc.record({
    time: fc.integer({ min: 1, max: 5 }),
    status: fc.integer({ min: 0, max: 2 }),
    risk: fc.constantFrom(0.1, 0.2, 0.3, 0.4),
  })
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 2, maxLength: 30 }),
    async (rows) => {
      let [concordant, pairs] = [0, 0]
      for (const a of rows.filter(({ status }) => status === 1))
        for (const b of rows)
          if (b.time > a.time || b.status === 2 || (b.time === a.time && b.status === 0)) {
            pairs++
            concordant += (1 + Math.sign(a.risk - b.risk)) / 2
          }
      const column = (key: keyof (typeof rows)[number]) => rows.map((values) => values[key])
      const cohort = createSurvivalTruth(column('time'), column('status'), [3])
      const sample = new MetricSample(poolFolds(cohort, [createSurvivalFold([column('risk')])]), {
        unitOfEntry: createIndices(rows.length),
        count: rows.length,
      })
      expect(createOverallScorer(sample, 'cIndex')(new Float64Array(rows.length).fill(1))).toBe(
        concordant / pairs,
      )
    },
  )
  await fc.assert(property, { seed: 1 })
})

test('a curve ends with follow-up, unless every row had an event', () => {
  const estimateRisks = (lastStatus: number) => {
    const cohort = createSurvivalTruth([1, 2], [1, lastStatus], [1])
    return estimateIncidence(getSurvivalFollowUp(cohort), cohort.patients, [1, 2, 3]).map(
      ({ risk }) => risk,
    )
  }
  expect(estimateRisks(0)).toEqual([0.5, 0.5])
  expect(estimateRisks(1)).toEqual([0.5, 1, 1])
})

test.each([
  [[1826, 365], 'days', 2300, [0, 365, 730.5, 1095.75, 1461, 1826, 2191.5]],
  [[1826], undefined, 2300, [0, 500, 1000, 1500, 2000]],
  [[36], 'months', 70, [0, 12, 24, 36, 48, 60]],
  [[5], 'years', 4, [0, 1, 2, 3, 4, 5]],
  [[101], 'days', 100, [0, 20, 40, 60, 80, 100, 120]],
] as const)(
  'the time axis for horizons %j in %s has round ticks',
  (horizons, unit, time, ticks) => {
    const followUp = { times: Float64Array.of(time), horizons: [...horizons], unit }
    expect(createTimeAxis(followUp).ticks).toEqual(ticks)
  },
)

test('the sample size reproduces the example of Riley et al. (BMJ, 2020)', () => {
  const { criteria } = computeTimeToEventSampleSize({
    parameters: 30,
    rSquared: 0.051,
    patientCount: 10000,
    eventCount: 0.065 * 2.07 * 10000,
    meanFollowUp: 2.07,
    horizon: 2,
  })
  expect(criteria).toMatchObject({ shrinkage: 5143, optimism: 1039 })
  const lowRate = 0.065 - 1.96 * Math.sqrt(0.065 / (2.07 * criteria.precision))
  expect(Math.exp(-2 * lowRate) - Math.exp(-2 * 0.065)).toBeCloseTo(0.05, 3)
})
