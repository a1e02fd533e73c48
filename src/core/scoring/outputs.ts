// What a model gives besides its risks: a risk at each horizon, or a prediction interval.
import { computeIntervalOffsets } from '../predictors/prediction-interval'
import type { Model } from '../model/model'
import { createIndices } from '../numerics/vectors'
import { predictCurves, type FittedPipeline } from '../predictors/fitted-pipeline'
import { takeHorizonRisks } from '../predictors/survival-risks'
import { takeRows, type Frame } from '../table/frame'

/** Bounds the memory of the curves, which have up to 25 values for each row. */
const CHUNK_ROW_COUNT = 20_000

export type Interval = [low: number, high: number]

/** Row-major, with one risk for each of `horizons`. Null unless it is a survival model. */
export function predictHorizonRisks(
  fitted: FittedPipeline,
  frame: Frame,
  horizons: number[],
): Float64Array | null {
  const { baseline } = fitted.calibration
  if (!baseline) return null
  const rows = createIndices(frame.rowCount)
  const risks = new Float64Array(rows.length * horizons.length)
  for (let start = 0; start < rows.length; start += CHUNK_ROW_COUNT) {
    const chunk = takeRows(frame, rows.subarray(start, start + CHUNK_ROW_COUNT))
    const curves = predictCurves(fitted, chunk) as Float64Array
    risks.set(takeHorizonRisks(curves, baseline.times, horizons), start * horizons.length)
  }
  return risks
}

/**
 * The 95% prediction interval around `value`; undefined unless the outcome is continuous. It is cut
 * at 0 for an outcome that is never negative, such as a length of stay.
 */
export function computePredictionInterval(
  { fitted, development }: Pick<Model, 'fitted' | 'development'>,
  value: number,
): Interval | undefined {
  const { residualBounds } = fitted.calibration
  if (!residualBounds) return undefined
  const isNonNegative = (development.measurement?.range.min ?? -1) >= 0
  const floor = isNonNegative ? Math.min(0, value) : -Infinity
  const [low, high] = computeIntervalOffsets(residualBounds, value)
  return [Math.max(floor, value + low), value + high]
}
