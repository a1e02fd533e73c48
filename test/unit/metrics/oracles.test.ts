import { expect, test } from 'vitest'
import { compareCandidates } from '#core/metrics/compare'
import { classification } from '#core/outcomes/classification/classification'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { MetricId } from '#core/metrics/registry'
import { computeRileySampleSize } from '#core/metrics/sample-size'
import { findThreshold } from '#core/metrics/threshold'
import { sigmoid } from '#core/numerics/log-odds'
import { createIndices, sum } from '#core/numerics/vectors'
import sklearn from '../../oracle/expected/classification.json'
import r from '../../oracle/expected/metrics.json'
import {
  toTwoClassRisks,
  createCandidatePredictions,
  createFold,
  createGroundTruth,
} from '../../support/predictions'

const generateSequence = (rowCount: number, a: number) =>
  Array.from(
    { length: rowCount },
    (_, i) => (((i + 1) ** 2 * a + (i + 1) * 7919) % 100003) / 100003,
  )
const generateOutcome = (x: number[]) =>
  generateSequence(x.length, 101).map((u, i) => Number(u < 0.05 + 0.7 * x[i] ** 2))
const toMatchers = (values: number[], digits: number) =>
  values.map((v) => expect.closeTo(v, digits))

test.each(r.cases)('agrees with pROC and rms on $rows tied rows', { timeout: 60_000 }, (oracle) => {
  const quantizeRisk = (u: number) => (Math.floor(u * oracle.levels) + 0.5) / oracle.levels
  const risks = generateSequence(oracle.rows, 31).map(quantizeRisk)
  const comparatorRisks = generateSequence(oracle.rows, 57).map((u, i) =>
    quantizeRisk(0.8 * risks[i] + 0.2 * u),
  )
  const cohort = createGroundTruth(generateOutcome(risks))
  const candidate = createCandidatePredictions([createFold(risks)])
  const { metrics, classes } = evaluateCandidate(cohort, candidate, 1)
  expect([metrics.auc.low, metrics.auc.value, metrics.auc.high]).toEqual(toMatchers(oracle.auc, 9))
  expect(metrics.calibrationSlope.value).toBeCloseTo(oracle.slope, 5)
  expect(metrics.calibrationIntercept?.value).toBeCloseTo(oracle.intercept, 5)
  expect(metrics.brier.value).toBeCloseTo(oracle.brier, 9)
  expect(findThreshold('youden', Float64Array.from(risks), cohort.outcome)).toBeCloseTo(
    oracle.youden,
    9,
  )
  oracle.smooth.forEach((observed, index) =>
    expect(Math.abs(classes[0].calibration.smoothed[10 * index].observed - observed)).toBeLessThan(
      0.01,
    ),
  )

  const both = [candidate, createCandidatePredictions([createFold(comparatorRisks)], 'rival')]
  const { baseline } = compareCandidates(cohort, both, {
    metrics: classification.rankingMetrics,
    baseline: 'model',
    seed: 1,
  })
  const difference = baseline?.differences[0].auc
  expect([difference?.low, difference?.high, difference?.pValue]).toEqual(
    toMatchers([...oracle.difference, oracle.p], 9),
  )
})

test.each(sklearn)(
  'agrees with scikit-learn on $rows rows of $classes classes, prevalence $prevalence',
  { timeout: 60_000 },
  ({ rows, classes, prevalence, expected, confusion }) => {
    const outcome = generateSequence(rows, 101).map((u) => Math.floor(u ** 2 * classes))
    const noise = Array.from({ length: classes }, (_, k) => generateSequence(rows, 31 + 26 * k))
    const risks = outcome.flatMap((observed, row) => {
      const votes = noise.map((u, k) => 1 + Math.floor(8 * u[row]) + 3 * Number(observed === k))
      return votes.map((vote) => vote / sum(votes))
    })
    const fold = createFold(outcome, {
      risks: Float64Array.from(risks),
      threshold: classes === 2 ? 0.5 : null,
    })
    const cohort = createGroundTruth(outcome, { classCount: classes, truePrevalence: prevalence })
    const evaluation = evaluateCandidate(cohort, createCandidatePredictions([fold]), 1)
    expect(evaluation.confusion).toEqual(confusion)
    for (const [name, value] of Object.entries(expected))
      expect(evaluation.metrics[name as MetricId]?.value, name).toBeCloseTo(
        value,
        name === 'calibrationSlope' ? 4 : 9,
      )
  },
)

test('corrects for optimism as rms does on the same resamples', () => {
  const [x, z] = [generateSequence(120, 31), generateSequence(120, 57)]
  const predictRisks = ([a, b, c]: number[]) =>
    x.map((value, i) => sigmoid(a + b * value + c * z[i]))
  const createPredictions = (fit: number[]) => ({
    risks: toTwoClassRisks(predictRisks(fit)),
    threshold: 0.5,
  })
  const folds = r.optimism.resamples.map(({ training, coefficients }, repeat) => {
    const rows = createIndices(120).filter((row) => !training.includes(row))
    return createFold(
      predictRisks(coefficients).filter((_, row) => rows.includes(row)),
      { repeat, rows },
    )
  })
  const resamples = r.optimism.resamples.map(({ training, coefficients }) => ({
    training: Int32Array.from(training),
    ...createPredictions(coefficients),
  }))
  const optimism = { apparent: createPredictions(r.optimism.apparent), resamples }
  const { metrics } = evaluateCandidate(
    createGroundTruth(generateOutcome(x)),
    { ...createCandidatePredictions(folds), optimism },
    1,
  )
  expect([metrics.auc.value, metrics.calibrationSlope.value, metrics.brier.value]).toEqual(
    toMatchers([r.optimism.auc, r.optimism.slope, r.optimism.brier], 4),
  )
})

test('gives the sample sizes of Riley’s worked example', () => {
  expect(
    computeRileySampleSize({ parameters: 24, classPatients: [413, 87], rSquared: 0.288 }),
  ).toMatchObject({
    criteria: { shrinkage: 623, optimism: 662, precision: 221 },
    shortfall: 162,
  })
})
