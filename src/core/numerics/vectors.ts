import { radixSortDescending } from './radix-sort'

/** Below this, a comparison sort is faster. */
const MIN_RADIX_SORT_LENGTH = 500

/** 0, 1 … count − 1. */
export function createIndices(count: number): Int32Array {
  const indices = new Int32Array(count)
  for (let i = 0; i < count; i++) indices[i] = i
  return indices
}

export function findIndices(count: number, predicate: (index: number) => boolean): Int32Array {
  const matches = new Int32Array(count)
  let matchCount = 0
  for (let i = 0; i < count; i++) if (predicate(i)) matches[matchCount++] = i
  return matches.slice(0, matchCount)
}

/** `values[indices[0]], values[indices[1]] …` in a new array of the same type. */
export function gather<Values extends Float64Array | Int32Array>(
  values: Values,
  indices: ArrayLike<number>,
): Values {
  const result =
    values instanceof Int32Array ? new Int32Array(indices.length) : new Float64Array(indices.length)
  for (let i = 0; i < indices.length; i++) result[i] = values[indices[i]]
  return result as Values
}

export function concatenate(parts: Int32Array[]): Int32Array {
  const result = new Int32Array(parts.reduce((length, part) => length + part.length, 0))
  let end = 0
  for (const part of parts) {
    result.set(part, end)
    end += part.length
  }
  return result
}

export function hasMissingValues(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) return true
  return false
}

/** How often each of the codes 0 … size − 1 occurs. */
export function countByCode(codes: ArrayLike<number>, size: number): Int32Array {
  const counts = new Int32Array(size)
  for (let i = 0; i < codes.length; i++) counts[codes[i]]++
  return counts
}

/** The total weight of each of the codes 0 … size − 1; without `weights`, its count. */
export function sumByCode(
  codes: ArrayLike<number>,
  size: number,
  weights: Float64Array | null,
): number[] {
  const totals = new Array<number>(size).fill(0)
  for (let i = 0; i < codes.length; i++) totals[codes[i]] += weights ? weights[i] : 1
  return totals
}

/** The positions at which each of the codes 0 … size − 1 occurs, in ascending order. */
export function groupIndicesByCode(codes: ArrayLike<number>, size: number): Int32Array[] {
  const positions = Array.from(countByCode(codes, size), (count) => new Int32Array(count))
  const filled = new Int32Array(size)
  for (let i = 0; i < codes.length; i++) positions[codes[i]][filled[codes[i]]++] = i
  return positions
}

/** Positions from the largest value to the smallest; ties keep their order. */
export function argSortDescending(values: ArrayLike<number>): Int32Array {
  const indices = createIndices(values.length)
  return values.length < MIN_RADIX_SORT_LENGTH
    ? indices.sort((a, b) => values[b] - values[a] || a - b)
    : radixSortDescending(indices, values)
}

export function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += values[i]
  return total
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length
}

export function averageDefined(values: number[]): number {
  return mean(values.filter(Number.isFinite))
}

/** With the 1/N variance. */
export function standardDeviation(values: ArrayLike<number>, centre = mean(values)): number {
  let squares = 0
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2
  return Math.sqrt(squares / values.length)
}

/** The quantile of sorted values, interpolated as R and NumPy do by default. */
export function computeSortedQuantile(sorted: ArrayLike<number>, probability: number): number {
  const position = (sorted.length - 1) * probability
  const below = Math.floor(position)
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below])
}

/** The position of the first largest value. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i
  return best
}

export function dot(a: Float64Array, b: Float64Array): number {
  // Two running sums let the processor overlap the additions.
  let even = 0
  let odd = 0
  let i = 1
  const length = a.length | 0
  for (; i < length; i += 2) {
    even += a[i - 1] * b[i - 1]
    odd += a[i] * b[i]
  }
  if (i === length) even += a[i - 1] * b[i - 1]
  return even + odd
}

/** target += factor · values */
export function addScaled(target: Float64Array, factor: number, values: Float64Array): void {
  const length = target.length | 0
  for (let i = 0; i < length; i++) target[i] += factor * values[i]
}

/** Zeroed columns in one allocation, which is what keeps 100,000 of them cheap. */
export function allocateColumns(rowCount: number, columnCount: number): Float64Array[] {
  const cells = new Float64Array(rowCount * columnCount)
  return Array.from({ length: columnCount }, (_, column) =>
    cells.subarray(column * rowCount, (column + 1) * rowCount),
  )
}

/** `sorted` must not be empty. */
export function countDistinct(sorted: Float64Array): number {
  let distinctCount = 1
  for (let i = 1; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) distinctCount++
  return distinctCount
}

/** The element-wise product, written over `products` if given. */
export function multiplyElements(
  a: Float64Array,
  b: Float64Array,
  products: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let i = 0, length = a.length | 0; i < length; i++) products[i] = a[i] * b[i]
  return products
}
