// What follows the fit of a continuous outcome: linear calibration and the prediction interval.
import { computeSortedQuantile, dot, mean } from '../../numerics/vectors'
import type { Calibration } from '../../predictors/calibration'
import { getOutcomePredictor, type PostProcessing } from '../../predictors/outcome-predictor'
import { computeResidualScale } from '../../predictors/prediction-interval'
import type { ResidualBounds } from '../../resampling/split'
import { getMeasurements } from '../../table/frame'
import type { FoldLoss, HeldOutPredictions, PostProcessingInput } from '../outcome-type'
import { computePositiveSlope } from '../positive-slope'

const IDENTITY: Calibration = { slope: 1, intercepts: [0] }
/** The probability below the 95% prediction interval, and above it. */
const TAIL_PROBABILITY = 0.025
/** The width varies only if the slope of the absolute residuals is this many standard errors from 0. */
const MIN_SCALE_T = 3
/** The interval stops narrowing at this quantile of the predictions, or at `min` of its mean width. */
const SCALE_FLOOR = { quantile: 0.1, min: 0.25 }

export function fitPostProcessing({
  labels,
  modelOutput,
  heldOut,
}: PostProcessingInput): PostProcessing {
  const values = getMeasurements(labels)
  if (modelOutput === 'absent' || !heldOut) {
    const nullModel = { slope: 0, intercepts: [mean(values)] }
    return withResidualBounds(nullModel, { ...labels, scores: new Float64Array(values.length) })
  }
  return withResidualBounds(
    modelOutput === 'scores' ? fitLinearCalibration(heldOut) : IDENTITY,
    heldOut,
  )
}

/**
 * The bounds are order statistics of held-out residuals, each divided by its expected size, as in
 * locally weighted conformal prediction (Lei et al., JASA, 2018, section 5.2).
 */
export function withResidualBounds(
  calibration: Calibration,
  heldOut: HeldOutPredictions,
): PostProcessing {
  const residuals = computeResiduals(heldOut, calibration)
  const predictions = predictValues(heldOut, calibration)
  const scale = fitResidualScale(predictions, residuals)
  const scaled = residuals
    .map((residual, row) => residual / computeResidualScale(scale, predictions[row]))
    .sort()
  const tailIndex = Math.max(0, Math.floor((scaled.length + 1) * TAIL_PROBABILITY) - 1)
  const [low, high] = [scaled[tailIndex], scaled[scaled.length - 1 - tailIndex]]
  const residualBounds = { low, high, ...(scale && { scale }) }
  return { calibration: { ...calibration, residualBounds }, threshold: null }
}

/** The line of absolute residuals on predictions, relative to their mean. Undefined if it may be flat. */
function fitResidualScale(
  predictions: Float64Array,
  residuals: Float64Array,
): ResidualBounds['scale'] {
  const sizes = residuals.map(Math.abs)
  const meanSize = mean(sizes)
  const line = fitLine(
    predictions,
    sizes.map((size) => size / meanSize),
  )
  if (!(Math.abs(line.slope) > MIN_SCALE_T * line.standardError)) return undefined
  const { slope } = line
  const intercept = line.yMean - slope * line.xMean
  const narrowEnd = computeSortedQuantile(
    predictions.toSorted(),
    slope > 0 ? SCALE_FLOOR.quantile : 1 - SCALE_FLOOR.quantile,
  )
  return { intercept, slope, min: Math.max(SCALE_FLOOR.min, intercept + slope * narrowEnd) }
}

function fitLine(
  xValues: Float64Array,
  yValues: Float64Array,
): Record<'slope' | 'standardError' | 'xMean' | 'yMean', number> {
  const [xMean, yMean] = [mean(xValues), mean(yValues)]
  const x = xValues.map((value) => value - xMean)
  const y = yValues.map((value) => value - yMean)
  const slope = dot(x, y) / dot(x, x) || 0
  const residualVariance = (dot(y, y) - slope * dot(x, y)) / Math.max(1, y.length - 2)
  const standardError = Math.sqrt(Math.max(0, residualVariance) / dot(x, x))
  return { slope, standardError, xMean, yMean }
}

/** Least squares of the measurements on the scores, with a slope that is kept positive. */
export function fitLinearCalibration(heldOut: HeldOutPredictions): Calibration {
  const line = fitLine(heldOut.scores, getMeasurements(heldOut))
  const slope = computePositiveSlope(line.slope, line.standardError)
  return { slope, intercepts: [line.yMean - slope * line.xMean] }
}

/** The deviance is the mean squared error, and the error the mean absolute error. */
export function computeLoss(heldOut: HeldOutPredictions, calibration = IDENTITY): FoldLoss {
  const residuals = computeResiduals(heldOut, calibration)
  const totalWeight = residuals.length
  return {
    totalWeight,
    deviance: dot(residuals, residuals) / totalWeight,
    error: mean(residuals.map(Math.abs)),
  }
}

function predictValues({ scores }: HeldOutPredictions, calibration: Calibration): Float64Array {
  return getOutcomePredictor({ outcomeType: 'regression' }).toPredictions(calibration, scores)
}

function computeResiduals(heldOut: HeldOutPredictions, calibration: Calibration): Float64Array {
  const predictions = predictValues(heldOut, calibration)
  return getMeasurements(heldOut).map((value, row) => value - predictions[row])
}
