// The median or the most frequent level of each column, ignoring missing values.
import { argMax, hasMissingValues } from '../../numerics/vectors'
import type { Frame } from '../../table/frame'

/** A column with no value at all gets 0, which leaves it constant in the training rows. */
export function computeMediansAndModes({ rowCount, features, columns }: Frame): Float64Array {
  const scratch = new Float64Array(rowCount)
  const typical = new Float64Array(columns.length)
  features.forEach(({ levels }, j) => {
    typical[j] = levels ? mode(columns[j], levels.length) : median(columns[j], scratch)
  })
  return typical
}

export function imputeMissing(values: Float64Array, fill: number): Float64Array {
  if (!hasMissingValues(values)) return values
  const filled = values.slice()
  for (let row = 0; row < filled.length; row++) if (Number.isNaN(filled[row])) filled[row] = fill
  return filled
}

export function countLevels(codes: ArrayLike<number>, levelCount: number): Int32Array {
  const counts = new Int32Array(levelCount)
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row] | 0]++
  return counts
}

export function mode(codes: ArrayLike<number>, levelCount: number): number {
  return argMax(countLevels(codes, levelCount))
}

function median(values: Float64Array, scratch: Float64Array): number {
  let count = 0
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) scratch[count++] = values[row]
  if (count === 0) return 0
  const middle = count >> 1
  const upper = quickselect(scratch, count, middle)
  if (count % 2 === 1) return upper
  let lower = scratch[0]
  for (let i = 1; i < middle; i++) if (scratch[i] > lower) lower = scratch[i]
  return lower / 2 + upper / 2
}

/** Quickselect: the value of the given rank, with no larger value left before that position. */
function quickselect(values: Float64Array, count: number, rank: number): number {
  let low = 0
  let high = count
  // Scattered pivots keep sorted and periodic columns linear. The result does not depend on them.
  for (let scatter = 1; high - low > 1;) {
    scatter = (Math.imul(scatter, 1103515245) + 12345) & 0x3fffffff
    const a = values[low + (scatter % (high - low))]
    const b = values[(low + high) >> 1]
    const pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), values[high - 1]))
    const split = moveToFront(values, low, high, pivot, false)
    if (rank < split) high = split
    else if (split > low) low = split
    else {
      low = moveToFront(values, low, high, pivot, true)
      if (rank < low) return pivot
    }
  }
  return values[rank]
}

/** Partitions without a branch on the values, which the processor could not predict. */
function moveToFront(
  values: Float64Array,
  low: number,
  high: number,
  pivot: number,
  withTies: boolean,
): number {
  let split = low
  for (let i = low; i < high; i++) {
    const value = values[i]
    values[i] = values[split]
    values[split] = value
    split += withTies ? +(value <= pivot) : +(value < pivot)
  }
  return split
}
