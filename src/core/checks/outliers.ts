// Values that a wide gap separates from a column's bulk: typing errors, or a second unit.
import { computeSortedQuantile, countDistinct } from '../numerics/vectors'
import type { Suspicion } from './finding'
import { computeGapPValue } from './tail-gap'
import { findUnitFactor, isLaboratoryName } from './unit-factors'

export interface OutlierOptions {
  /** The table's column count, for the Bonferroni correction. */
  columnCount?: number
}

const MIN_BULK_SIZE = 15
/** Fewer distinct values are a score or a dose schedule, which has no tail to test. */
const MIN_DISTINCT_VALUES = 8
const ALPHA = { column: 0.005, table: 0.1 }
/** A wider table comes from an instrument, and only certain high errors are reported. */
const MAX_TYPED_COLUMNS = 300
/** The least ratio across a gap, by the kind of bulk below it. */
const MIN_GAP_RATIO = { compact: 2, rareUnit: 4, laboratory: 10, longTail: 25 }
/** A compact bulk ends within this multiple of its median: sodium does, creatinine does not. */
const MAX_END_RATIO = { laboratory: 1.3, other: 2.25 }
/**
 * A high value is certainly an error at `minError` times the median, if the bulk ends within
 * `maxEnd` times the median and its upper half spans at most `maxSkew` times its lower half.
 */
const CERTAIN_RATIOS = { minError: 4, maxEnd: 1.75, maxSkew: 1.75 }
const MIN_LOW_END_RATIO = 0.1
const MIN_UNIT_PROPORTION = 0.01
const MAX_ERROR_PROPORTION = 0.2
/** Outliers as many and as varied as this may be a subgroup of patients. */
const SUBGROUP = { minProportion: 0.05, minDistinctCount: 5 }

/** The index of the first value above the lowest significant gap, or `sorted.length` for none. */
function findUpperGap(sorted: Float64Array, alpha: number): number {
  const start = Math.max(MIN_BULK_SIZE, Math.ceil(sorted.length / 2))
  for (let index = start; index < sorted.length; index++) {
    const isWide =
      sorted[index - 1] > 0 && sorted[index] >= MIN_GAP_RATIO.compact * sorted[index - 1]
    if (isWide && computeGapPValue(sorted, index) < alpha) return index
  }
  return sorted.length
}

/** `sorted` holds a column's measurements in ascending order. Zero is never an outlier. */
export function findOutliers(
  name: string,
  sorted: Float64Array,
  { columnCount = 1 }: OutlierOptions,
): Suspicion[] {
  const isWideTable = columnCount > MAX_TYPED_COLUMNS
  const alpha = Math.min(ALPHA.column, ALPHA.table / columnCount)
  const firstPositive = sorted.findIndex((value) => value > 0)
  if (firstPositive < 0) return []
  const negatives = sorted.subarray(
    0,
    sorted.findIndex((value) => value >= 0),
  )
  const positives = sorted.subarray(firstPositive)
  const end = findUpperGap(positives, alpha)
  if (isWideTable && end === positives.length) return []
  const reciprocals = positives.map((value) => 1 / value).reverse()
  const start = positives.length - findUpperGap(reciprocals, alpha)
  const bulk = positives.subarray(start, end)
  const hasOutliers = bulk.length < positives.length || negatives.length > 0
  if (!hasOutliers || bulk.length < MIN_BULK_SIZE) return []
  if (countDistinct(bulk) < MIN_DISTINCT_VALUES) return []

  const [low, median, high] = [0, 0.5, 1].map((p) => computeSortedQuantile(bulk, p))
  const hasSignErrors = negatives.length <= 0.02 * sorted.length + 1 && low > median / 4
  const isPositive =
    negatives.length === 0 || (hasSignErrors && -negatives[negatives.length - 1] >= low)
  const isWithin = (ratio: number): boolean => isPositive && high <= ratio * median
  const isCompact = isWithin(MAX_END_RATIO[isLaboratoryName(name) ? 'laboratory' : 'other'])
  const minTailRatio = MIN_GAP_RATIO[isWithin(MAX_END_RATIO.other) ? 'laboratory' : 'longTail']
  const { minError, maxEnd, maxSkew } = CERTAIN_RATIOS
  const isBounded = high <= maxEnd * median && high - median <= maxSkew * (median - low)
  const suspicions: Suspicion[] = []
  const errors = { certain: [] as number[], doubtful: [] as number[] }

  for (const side of ['below', 'above'] as const) {
    const cluster = side === 'below' ? positives.subarray(0, start) : positives.subarray(end)
    if (cluster.length === 0 || (isWideTable && side === 'below')) continue
    const [lower, upper] =
      side === 'below' ? [cluster[cluster.length - 1], low] : [high, cluster[0]]
    // Below a bulk that reaches toward zero, small values are no second unit.
    const isClearOfZero = side === 'above' || low >= MIN_LOW_END_RATIO * median
    // A few values just past the end of a long tail belong to that tail.
    const isDetached =
      isCompact ||
      cluster.length >= MIN_UNIT_PROPORTION * sorted.length ||
      upper >= MIN_GAP_RATIO.rareUnit * lower
    const factor =
      isPositive && isClearOfZero && isDetached
        ? findUnitFactor(name, cluster, bulk, isCompact)
        : undefined
    if (factor !== undefined) {
      const cutoff = findCutoff(lower, upper)
      suspicions.push({ kind: 'unit', factor, side, cutoff, isCertain: false })
      continue
    }
    const values = [...new Set(cluster)]
    const isFar = isCompact
      ? upper - lower >= high - low
      : side === 'above' && upper >= minTailRatio * lower
    if (!isFar) continue
    const proportion = cluster.length / sorted.length
    const isSubgroup =
      proportion > MAX_ERROR_PROPORTION ||
      (proportion > SUBGROUP.minProportion && values.length >= SUBGROUP.minDistinctCount)
    // A child among adults is low but real; a lost digit makes a value ten times too low.
    if (side === 'below' && (isSubgroup || lower > median / 5)) continue
    const isCertain =
      isCompact &&
      !isSubgroup &&
      (side === 'above' ? isBounded && upper >= minError * median : low > high / 2)
    const key = isCertain ? 'certain' : 'doubtful'
    errors[key] = errors[key].concat(values)
  }
  if (isPositive && isCompact && !isWideTable)
    errors.certain = [...new Set(negatives), ...errors.certain]

  if (errors.certain.length > 0)
    suspicions.push({ kind: 'errors', values: errors.certain, isCertain: true })
  if (errors.doubtful.length > 0)
    suspicions.push({ kind: 'errors', values: errors.doubtful, isCertain: false })
  return isWideTable ? suspicions.filter(({ isCertain }) => isCertain) : suspicions
}

/** A round number between two positive values whose ratio is at least 2. */
function findCutoff(lower: number, upper: number): number {
  const middle = Math.sqrt(lower * upper)
  const rounded = Number(middle.toPrecision(1))
  return rounded > lower && rounded < upper ? rounded : Number(middle.toPrecision(2))
}
