// Entropy and mutual information, in nats, between features cut into a few bins.
import { countByCode } from '../../numerics/vectors'
import type { Frame } from '../../table/frame'

/** A discrete variable with codes 0, 1 …, each of which occurs. */
export interface CodedColumn {
  codes: Int32Array
  counts: Int32Array
  entropy: number
}

/** For a categorical feature's column or the outcome. Levels that no row has get no code. */
export function toCodedColumn(levels: Float64Array | Int32Array): CodedColumn {
  const codeByLevel: number[] = []
  const codes = new Int32Array(levels.length)
  let size = 0
  for (let row = 0; row < levels.length; row++) codes[row] = codeByLevel[levels[row]] ??= size++
  const counts = countByCode(codes, size)
  return { codes, counts, entropy: computeEntropy(counts, codes.length) }
}

/** A numeric feature is cut into ∛rows bins (3 to 10) of about equal count; ties share a bin. */
export function discretiseFeature(
  { features, columns, rowCount }: Frame,
  feature: number,
): CodedColumn {
  const values = columns[feature]
  if (features[feature].levels) return toCodedColumn(values)
  const binCount = Math.min(10, Math.max(3, Math.round(Math.cbrt(rowCount))))
  const edges = computeBinEdges(values.toSorted(), binCount)
  const bins = new Int32Array(rowCount)
  for (const edge of edges)
    for (let row = 0; row < rowCount; row++) bins[row] += Number(values[row] >= edge)
  return toCodedColumn(bins)
}

/** The minimum value of each bin. A run of ties goes where its middle falls. */
function computeBinEdges(sorted: Float64Array, binCount: number): number[] {
  const edges: number[] = []
  let lastBin = -1
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    while (end < sorted.length && sorted[end] === sorted[start]) end++
    const bin = Math.floor((binCount * (start + end)) / (2 * sorted.length))
    if (bin > lastBin) edges.push(sorted[start])
    lastBin = bin
  }
  return edges
}

/** The contingency table, with a row for each code of `a`. */
export function countJointCodes(a: CodedColumn, b: CodedColumn): number[] {
  const width = b.counts.length
  // A small plain array is far cheaper to make than a typed one.
  const joint = new Array<number>(a.counts.length * width).fill(0)
  for (let row = 0; row < a.codes.length; row++) joint[a.codes[row] * width + b.codes[row]]++
  return joint
}

/** Anything smaller is rounding error between independent variables. */
const MIN_INFORMATION = 1e-12

export function computeMutualInformation(a: CodedColumn, b: CodedColumn): number {
  const information = a.entropy + b.entropy - computeEntropy(countJointCodes(a, b), a.codes.length)
  return information > MIN_INFORMATION ? information : 0
}

function computeEntropy(counts: ArrayLike<number>, total: number): number {
  let entropy = 0
  for (let i = 0; i < counts.length; i++)
    if (counts[i] > 0) entropy -= (counts[i] / total) * Math.log(counts[i] / total)
  return entropy
}
