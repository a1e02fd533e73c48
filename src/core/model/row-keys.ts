// Hash keys of rows, which do not depend on row order, level codes or floating-point noise.
import { hashText, mixBits } from '../numerics/random'

const SIGNIFICANT_DIGITS = 4
const doubleValue = new Float64Array(1)
const doubleWords = new Int32Array(doubleValue.buffer)

/** Adds each cell's 46-bit hash to its row's key. The sum is exact for up to 128 fields. */
export function addFieldHashes(keys: Float64Array, values: Float64Array, fieldIndex: number): void {
  for (let row = 0; row < keys.length; row++) {
    // NaN and 0 each have more than one bit pattern.
    doubleValue[0] = Number.isNaN(values[row]) ? Infinity : values[row] + 0
    const [low, high] = [doubleWords[0], doubleWords[1]]
    const upper = mixBits(mixBits(mixBits(2 * fieldIndex + 1) ^ high) ^ low)
    const lower = mixBits(mixBits(mixBits(2 * fieldIndex + 2) ^ low) ^ high)
    keys[row] += (upper >>> 9) * 2 ** 23 + (lower >>> 9)
  }
}

export function computeRowKeys(fields: Float64Array[], rowCount: number): Float64Array {
  const keys = new Float64Array(rowCount)
  fields.forEach((values, fieldIndex) => addFieldHashes(keys, values, fieldIndex))
  return keys
}

/** Each level becomes the hash of its text; each number is rounded to `SIGNIFICANT_DIGITS`. */
export function toCanonicalValues(values: Float64Array, levels: string[] | null): Float64Array {
  if (levels) {
    const hashes = levels.map((level) => hashText(level, 0))
    return values.map((code) => hashes[code] ?? NaN)
  }
  return values.map((value) => {
    if (value === 0) return 0
    const exponent = Math.floor(Math.log10(Math.abs(Math.fround(value))))
    const scale = 10 ** (SIGNIFICANT_DIGITS - 1 - exponent)
    return Math.round(Math.fround(value * scale)) / scale
  })
}

/** The number of occurrences of each value, NaN included. */
export function countValues(values: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return counts
}

/** The Good-Turing estimate of the probability that a new row has the key of one of these rows. */
export function estimateChanceMatchRate(keys: Float64Array): number {
  let uniqueCount = 0
  for (const count of countValues(keys).values()) if (count === 1) uniqueCount++
  return 1 - uniqueCount / keys.length
}
