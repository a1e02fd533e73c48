// The limits beyond which a new patient's value gets no risk, from the stored distribution.
import type { Model, ModelPredictor } from './model'

export interface Limits {
  min: number
  max: number
}

type Range = NonNullable<ModelPredictor['range']>

/** The proportion of values that `computeInnerRange` trims from each end, and their least count. */
const TRIMMED = { proportion: 0.002, minCount: 2 }
const MIN_VALUES_TO_TRIM = 30
/** In standard deviations of the other values: what makes an outlier, and what replaces it. */
const OUTLIER = { minDistance: 5, upperDistance: 5, lowerDistance: 3 }
/** The margin beyond the inner range, in multiples of its width. */
const LINEAR_MARGIN = 1.5
/** A measurement whose low end is below this fraction of its median may be 0. */
const NEAR_ZERO_RATIO = 0.25
/** Above this many numeric predictors per development row, the margins widen. */
const MAX_PREDICTORS_PER_ROW = 0.25

/** The range of `sortedValues` without the few most extreme, which may be entry errors. */
export function computeInnerRange(sortedValues: Float64Array): Limits {
  const { length } = sortedValues
  const trimCount =
    length < MIN_VALUES_TO_TRIM
      ? 0
      : Math.max(TRIMMED.minCount, Math.ceil(TRIMMED.proportion * length))
  return { min: sortedValues[trimCount], max: sortedValues[length - 1 - trimCount] }
}

/**
 * For a version 1 model, which stores no inner range. Its exact extremes and moments give the mean
 * and standard deviation without either extreme, and so show whether that extreme is an outlier.
 */
export function estimateInnerRange(range: Range, valueCount: number): Limits {
  const replaceOutlier = (extreme: number, distance: number): number => {
    const mean = (valueCount * range.mean - extreme) / (valueCount - 1)
    const sumOfSquares =
      (valueCount - 1) * range.standardDeviation ** 2 - (extreme - range.mean) * (extreme - mean)
    const deviation = Math.sqrt(sumOfSquares / (valueCount - 2))
    const isOutlier =
      valueCount >= MIN_VALUES_TO_TRIM && Math.abs(extreme - mean) > OUTLIER.minDistance * deviation
    return isOutlier ? mean + distance * deviation : extreme
  }
  return {
    min: replaceOutlier(range.min, -OUTLIER.lowerDistance),
    max: replaceOutlier(range.max, OUTLIER.upperDistance),
  }
}

/** One entry for each of the model's predictors; null where there is no limit. */
export function computePlausibleRanges({
  predictors,
  development,
}: Pick<Model, 'predictors'> & { development: { rows: number } }): (Limits | null)[] {
  // A genuine patient exceeds about 2 × predictors ÷ rows ranges, some of them by far.
  const predictorsPerRow = predictors.filter(({ range }) => range).length / development.rows
  const widening = Math.max(0, Math.log2(predictorsPerRow / MAX_PREDICTORS_PER_ROW))
  return predictors.map(({ range, innerRange, missingShare }) => {
    if (!range || range.min === range.max) return null
    const inner = innerRange ?? estimateInnerRange(range, development.rows * (1 - missingShare))
    const isDegenerate = inner.max - inner.min < 1e-6 * (range.max - range.min)
    return extendRange(isDegenerate && range.median === 0 ? range : inner, range, widening)
  })
}

/** Adds a linear margin or, for a skewed or strictly positive measurement, a multiplicative one. */
function extendRange({ min, max }: Limits, range: Range, widening: number): Limits | null {
  if (min === max) return null
  const scale = 1 + widening
  const width = max - min
  const margin = LINEAR_MARGIN * scale * width
  const { median } = range
  if (min < 0) {
    const extendTail = (length: number, oppositeLength: number): number =>
      margin * Math.min(10, Math.max(1, length / (oppositeLength || length)))
    return {
      min: min - extendTail(median - min, max - median),
      max: max + extendTail(max - median, median - min),
    }
  }
  const upperLimit = Math.max(max + margin, max * (max / (median || range.mean)) ** scale)
  if (widening > 0 && min < widening * width) return { min: min - margin, max: upperLimit }
  // A count or score that starts at 1 can also be 0.
  const lowerRatio = min === 1 && Number.isInteger(max) ? 0 : min / median
  const lowerLimit = lowerRatio > NEAR_ZERO_RATIO ? min * Math.min(0.5, lowerRatio) ** scale : 0
  return { min: lowerLimit, max: upperLimit }
}
