// Metrics of a continuous outcome. A residual is the observed value minus the predicted one.
import { mean } from '../../numerics/vectors'
import { computeIntervalOffsets } from '../../predictors/prediction-interval'
import { getMeasurements } from '../../table/frame'
import type { MetricDefinition, MetricSample, WeightedScorer } from '../metric'
import { createLinearScale } from '../proportion-scale'
import type { PooledPredictions } from '../repeats'
import { computeStudentizedInterval } from '../studentized'

const DEFAULTS = { outcomeTypes: ['regression'], needsThreshold: false } as const
/** A variance below this fraction of the mean square is rounding error. */
const MIN_RELATIVE_VARIANCE = 1e-12

export function computeResiduals(predictions: PooledPredictions): Float64Array {
  const [predicted] = predictions.risks
  return getMeasurements(predictions).map((value, entry) => value - predicted[entry])
}

/** The offset of each entry's lower (`side` 0) or upper limit of prediction; NaN without an interval. */
export function listIntervalOffsets(predictions: PooledPredictions, side: number): Float64Array {
  const { folds, residualBounds, risks } = predictions
  return risks[0].map((predicted, entry) => {
    const bounds = residualBounds?.[folds[entry]]
    return bounds ? computeIntervalOffsets(bounds, predicted)[side] : NaN
  })
}

/** 1 where the 95% prediction interval holds the observed value, else 0; NaN without an interval. */
export function findCoveredEntries(predictions: PooledPredictions): Float64Array {
  const [low, high] = [0, 1].map((side) => listIntervalOffsets(predictions, side))
  return computeResiduals(predictions).map((residual, entry) =>
    Number.isNaN(low[entry]) ? NaN : Number(low[entry] <= residual && residual <= high[entry]),
  )
}

function createMeanScorer(sample: MetricSample, values: Float64Array): WeightedScorer {
  return sample.mean((entry) => values[entry])
}

function createSquaredErrorScorer(sample: MetricSample): WeightedScorer {
  return createMeanScorer(sample, computeSquaredErrors(sample.predictions))
}

function computeSquaredErrors(predictions: PooledPredictions): Float64Array {
  return computeResiduals(predictions).map((residual) => residual ** 2)
}

function computeAbsoluteErrors(predictions: PooledPredictions): Float64Array {
  return computeResiduals(predictions).map(Math.abs)
}

/** Centres both first, so that a large offset costs no precision. NaN where `x` is constant. */
function createCovarianceScorer(
  sample: MetricSample,
  x: Float64Array,
  y: Float64Array,
): WeightedScorer {
  const [centredX, centredY] = [x, y].map((values) => {
    const centre = mean(values)
    return values.map((value) => value - centre)
  })
  const [scoreX, scoreY] = [centredX, centredY].map((values) => createMeanScorer(sample, values))
  const scoreProduct = sample.mean((entry) => centredX[entry] * centredY[entry])
  const scoreSquare = sample.mean((entry) => centredX[entry] ** 2)
  return (unitWeights) => {
    const [meanX, meanSquare] = [scoreX(unitWeights), scoreSquare(unitWeights)]
    return meanSquare - meanX ** 2 > MIN_RELATIVE_VARIANCE * meanSquare
      ? scoreProduct(unitWeights) - meanX * scoreY(unitWeights)
      : NaN
  }
}

/** 1 − MSE / variance of the tested outcomes; negative for a model that is worse than their mean. */
export const r2: MetricDefinition = {
  ...DEFAULTS,
  direction: 'higher',
  range: [-Infinity, 1],
  createScorer(sample) {
    const values = getMeasurements(sample.predictions)
    const scoreError = sample.getSharedScorer(createSquaredErrorScorer)
    const scoreVariance = createCovarianceScorer(sample, values, values)
    return (unitWeights) => 1 - scoreError(unitWeights) / scoreVariance(unitWeights)
  },
  undefinedReason: { code: 'oneOutcome', takesPrecedence: true },
}

export const rmse: MetricDefinition = {
  ...DEFAULTS,
  direction: 'lower',
  range: [0, Infinity],
  hasOutcomeUnits: true,
  createScorer(sample) {
    const scoreError = sample.getSharedScorer(createSquaredErrorScorer)
    return (unitWeights) => Math.sqrt(scoreError(unitWeights))
  },
  computeTestSetInterval(predictions, resamples) {
    const squared = computeStudentizedInterval(
      predictions,
      computeSquaredErrors(predictions),
      resamples,
    )
    return { ...squared, low: Math.sqrt(squared.low), high: Math.sqrt(squared.high) }
  },
}

export const mae: MetricDefinition = {
  ...rmse,
  createScorer: (sample) => createMeanScorer(sample, computeAbsoluteErrors(sample.predictions)),
  computeTestSetInterval: (predictions, resamples) =>
    computeStudentizedInterval(predictions, computeAbsoluteErrors(predictions), resamples),
}

/** The least-squares slope of the observed values on the predicted ones. */
export const regressionSlope: MetricDefinition = {
  ...DEFAULTS,
  direction: { ideal: 1 },
  range: [-Infinity, Infinity],
  createScorer(sample) {
    const [predicted] = sample.predictions.risks
    const observed = getMeasurements(sample.predictions)
    const scoreCovariance = createCovarianceScorer(sample, predicted, observed)
    const scoreVariance = createCovarianceScorer(sample, predicted, predicted)
    return (unitWeights) => scoreCovariance(unitWeights) / scoreVariance(unitWeights)
  },
  undefinedReason: { code: 'constantPrediction', takesPrecedence: true },
}

/** Calibration-in-the-large: the intercept with the slope fixed at 1, which is the mean residual. */
export const regressionIntercept: MetricDefinition = {
  ...DEFAULTS,
  direction: { ideal: 0 },
  range: [-Infinity, Infinity],
  hasOutcomeUnits: true,
  createScorer: (sample) => createMeanScorer(sample, computeResiduals(sample.predictions)),
}

export const intervalCoverage: MetricDefinition = {
  ...DEFAULTS,
  direction: { ideal: 0.95 },
  range: [0, 1],
  isPercentage: true,
  createScorer: (sample) => createMeanScorer(sample, findCoveredEntries(sample.predictions)),
  toProportionScale: ({ patientCount }) => createLinearScale(patientCount),
  undefinedReason: { code: 'noPredictionInterval', takesPrecedence: true },
}
