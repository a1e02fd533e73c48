// Similarity of two features, from 0 to 1: |Pearson's r| for two numeric features, Cramér's V for
// two categorical ones, and the correlation ratio η for one of each. It is 0 for a constant.
import { fitColumnScaling } from '../../neighbours/space'
import { dot } from '../../numerics/vectors'
import type { Frame } from '../../table/frame'
import { toCodedColumn, countJointCodes, type CodedColumn } from './information'

/** Above this, two features are the same measurement. */
export const NEAR_DUPLICATE_SIMILARITY = 0.98

export type Similarity = (first: number, second: number) => number

/** Each feature is prepared on first use, so unused columns of a wide table cost nothing. */
export function createSimilarity({ features, columns }: Frame): Similarity {
  const prepared = new Array<Float64Array | CodedColumn | undefined>(features.length).fill(
    undefined,
  )
  const prepareFeature = (feature: number): Float64Array | CodedColumn =>
    (prepared[feature] ??= (features[feature].levels ? toCodedColumn : toUnitVector)(
      columns[feature],
    ))

  return (first, second) => {
    const a = prepareFeature(first)
    const b = prepareFeature(second)
    if (a instanceof Float64Array)
      return Math.min(
        1,
        b instanceof Float64Array ? Math.abs(dot(a, b)) : computeCorrelationRatio(b, a),
      )
    return Math.min(
      1,
      b instanceof Float64Array ? computeCorrelationRatio(a, b) : computeCramersV(a, b),
    )
  }
}

/** Centred and of length 1, so that Pearson's r is a dot product. */
function toUnitVector(values: Float64Array): Float64Array {
  const { centre, factor } = fitColumnScaling(values, 'standard')
  const scale = factor / Math.sqrt(values.length)
  const unit = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) unit[row] = (values[row] - centre) * scale
  return unit
}

/** η² is the sum of squares between levels; the total is 1. */
function computeCorrelationRatio({ codes, counts }: CodedColumn, unit: Float64Array): number {
  const sums = new Float64Array(counts.length)
  for (let row = 0; row < codes.length; row++) sums[codes[row]] += unit[row]
  return Math.sqrt(sums.reduce((between, total, level) => between + total ** 2 / counts[level], 0))
}

/** V² = (χ²/n) / (fewer levels − 1), where χ²/n = Σ n_ab² / (n_a·n_b) − 1. */
function computeCramersV(a: CodedColumn, b: CodedColumn): number {
  const degreesOfFreedom = Math.min(a.counts.length, b.counts.length) - 1
  if (degreesOfFreedom < 1) return 0
  const joint = countJointCodes(a, b)
  let total = 0
  let cell = 0
  for (const countA of a.counts)
    for (const countB of b.counts) total += joint[cell++] ** 2 / (countA * countB)
  return Math.sqrt(Math.max(0, total - 1) / degreesOfFreedom)
}
