import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { computeVerdict } from '#core/metrics/verdict'
import { Random } from '#core/numerics/random'
import { createIndices, gather, sum } from '#core/numerics/vectors'
import { regression } from '#core/outcomes/regression/regression'
import sklearn from '../../oracle/expected/continuous-measures-sklearn.json'
import r from '../../oracle/expected/continuous-measures.json'
import { createMeasuredCohort, createValueFold, evaluateValues } from '../../support/continuous'
import { createCandidatePredictions } from '../../support/predictions'
import { EXTERNAL_FACTS } from '../../support/verdict-facts'

const cohort = createMeasuredCohort(r.y)
const folds = r.bounds.map(([low, high], fold) => {
  const rows = createIndices(r.y.length).filter((row) => r.fold[row] === fold)
  const predicted = gather(Float64Array.from(r.predicted), rows)
  return createValueFold([...predicted], { fold, rows, residualBounds: { low, high } })
})
const toMatchers = (values: number[]) => values.map((value) => expect.closeTo(value, 6))

test('metrics and groups agree with lm and scikit-learn', () => {
  const evaluation = regression.evaluate(cohort, createCandidatePredictions(folds), 1)
  const expected = { ...r.metrics, ...sklearn }
  expect(Object.keys(evaluation.metrics).sort()).toEqual(Object.keys(expected).sort())
  for (const [id, value] of Object.entries(expected))
    expect(evaluation.metrics[id].value, id).toBeCloseTo(value, 7)
  const { groups, residuals } = evaluation.regression
  expect(groups.map(({ observed }) => observed)).toEqual(toMatchers(r.groupMeans))
  expect(groups[9].observedPercentiles).toEqual(toMatchers(r.topPercentiles))
  expect(sum(residuals.map(({ proportion }) => proportion))).toBeCloseTo(1, 9)
})

test('the correction for optimism agrees with rms', () => {
  const predict = ([a, b, c]: number[]) => ({
    risks: Float64Array.from(r.x, (x, row) => a + b * x + c * r.z[row]),
    threshold: null,
  })
  const optimism = {
    apparent: predict(r.optimism.coefficients),
    resamples: r.optimism.resamples.map(({ training, coefficients }) => ({
      ...predict(coefficients),
      training: Int32Array.from(training),
    })),
  }
  const { metrics } = regression.evaluate(
    cohort,
    { ...createCandidatePredictions(folds), optimism },
    1,
  )
  expect([metrics.r2.value, metrics.regressionSlope.value]).toEqual(
    toMatchers([r.optimism.r2, r.optimism.regressionSlope]),
  )
})

function computeSize({ parameters, mean, sd }: { parameters: number; mean: number; sd: number }) {
  const labels = createMeasuredCohort([mean - sd, mean + sd])
  return regression.computeSampleSize(labels, parameters)
}

test.each(r.sampleSizes)('the sample size for $parameters parameters is pmsampsize’s', (oracle) => {
  const { criteria, required } = computeSize(oracle)
  expect([criteria.shrinkage, criteria.optimism]).toEqual(oracle.criteria)
  expect(required).toBe(oracle.required)
})

test('the mean’s precision counts only for an outcome of one sign', () => {
  const { parameters, required } = r.sizeForMean
  // The mean is 10 and the standard deviation 15.
  const values = [...Array(9).fill(0), ...Array(4).fill(32.5)]
  const compute = (shift: number) =>
    regression.computeSampleSize(createMeasuredCohort(values.map((v) => v - shift)), parameters)
  expect(compute(0).required).toBe(required)
  expect(compute(10).required).toBe(234 + parameters)
})

test('a change of units changes only the metrics in those units', async () => {
  const [observed, predicted] = [r.y.slice(0, 30), r.predicted.slice(0, 30)]
  const { metrics } = evaluateValues(observed, predicted)
  const property = fc.property(fc.integer({ min: -6, max: 6 }), fc.nat(1e6), (exponent, offset) => {
    const convert = (value: number) => (value + offset) * 10 ** exponent
    const converted = evaluateValues(observed.map(convert), predicted.map(convert)).metrics
    for (const end of ['value', 'low', 'high']) {
      expect(converted.r2[end]).toBeCloseTo(metrics.r2[end], 6)
      expect(converted.regressionSlope[end]).toBeCloseTo(metrics.regressionSlope[end], 6)
      expect(converted.rmse[end] / 10 ** exponent).toBeCloseTo(metrics.rmse[end], 6)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 8 })
})

test('undefined metrics give their reason', () => {
  const { metrics } = evaluateValues(Array(30).fill(0.1), Array(30).fill(0.3))
  expect(metrics.rmse.value).toBeCloseTo(0.2, 12)
  expect(
    ['r2', 'regressionSlope', 'intervalCoverage'].map((id) => metrics[id].reason.code),
  ).toEqual(
    ['oneOutcome', 'constantPrediction', 'noPredictionInterval'].map(
      (key) => `metrics.undefined.${key}`,
    ),
  )
})

test('no plotted group describes fewer than five patients', () => {
  const rowIndices = [...createIndices(200)]
  // One patient has the 100 highest predictions.
  const patients = Int32Array.from(rowIndices, (row) => Math.min(row, 100))
  const { groups } = evaluateValues(r.y, rowIndices, undefined, { patients }).regression
  expect(groups.map(({ predicted }) => predicted)).toEqual([19.5, 59.5, 99.5])
})

test('candidates are ranked by R², and an equal one with fewer predictors is recommended', () => {
  const shrink = (factor: number, name: string, predictorCount: number) => {
    const predicted = r.x.map((value, row) => value + factor * r.z[row])
    return createCandidatePredictions([createValueFold(predicted)], name, predictorCount)
  }
  const comparison = compareCandidates(
    createMeasuredCohort(r.x),
    [shrink(1, 'poor', 1), shrink(0.5, 'large', 9), shrink(0.5, 'small', 2)],
    { metrics: regression.rankingMetrics, baseline: 'poor', seed: 1 },
  )
  const { ranking, recommended, correctedAuc, correctedPrimary, baseline } = comparison
  expect(ranking.map(({ tiedWithBest }) => tiedWithBest)).toEqual([true, true, false])
  expect(recommended).toBe('small')
  expect(ranking[2].fromBest.r2.value).toBeCloseTo(ranking[2].r2 - ranking[0].r2, 12)
  expect(baseline.differences[0].r2.low).toBeGreaterThan(0)
  expect(correctedAuc).toBeNull()
  expect(correctedPrimary.value).toBeLessThanOrEqual(ranking[0].r2)
})

const random = new Random('verdict')
const rows = Array.from({ length: 1000 }, () => [2 * random.normal(), random.normal()])

test.each([
  ['good', ['strong', 'calibrated'], (x, noise) => x + noise],
  ['serious', ['chance', 'noTrend', 'lowCoverage'], (x, noise) => noise - 0.2 * x],
  ['warning', ['tooTimid', 'strong'], (x, noise) => 1.3 * x + 0.4 * noise],
  ['warning', ['tooLow', 'strong'], (x, noise) => x + 0.5 + 0.8 * noise],
  [
    'warning',
    ['curveDeparts', 'strong'],
    (x, noise) => x + 0.3 * (Math.abs(x) - 1.6) + 0.7 * noise,
  ],
  [
    'warning',
    ['unevenCoverage', 'strong', 'calibrated'],
    (x, noise) => x + noise * (x > 2.6 ? 1.6 : 0.8),
  ],
  ['warning', ['nearPerfect', 'calibrated'], (x, noise) => x + 0.01 * noise],
])('the verdict is %s with the findings %j', (severity, codes, getOutcome) => {
  const observed = rows.map(([x, noise]) => getOutcome(x, noise))
  const evaluation = evaluateValues(
    observed,
    rows.map(([x]) => x),
    { low: -1.96, high: 1.96 },
  )
  const verdict = computeVerdict(evaluation, EXTERNAL_FACTS)
  expect(verdict.findings.map(({ message }) => message.code.split('.').at(-1))).toEqual(codes)
  expect(verdict.severity).toBe(severity)
})

test.each(['rmse', 'mae'])(
  'on one test set, the interval of %s is boot’s studentized one',
  (id) => {
    const { low, high, method } = evaluateValues(r.y, r.predicted).metrics[id]
    expect(method).toBe('studentized')
    // Both sides have Monte Carlo error.
    for (const [side, limit] of [low, high].entries())
      expect(Math.abs(limit / r.intervals[id][side] - 1)).toBeLessThan(0.05)
  },
)
