// Rows that repeat an earlier row in every predictor and the outcome.
import { Random } from '../numerics/random'
import type { TrainingData } from '../table/frame'

const SAMPLED_PAIR_COUNT = 500
/** Below this many pairs expected to match by chance, a match is flagged. */
const MAX_CHANCE_MATCHES = 0.05

/**
 * Maps each duplicate's row index to that of its first occurrence. Empty if the predictors have so
 * few distinct values that more than `MAX_CHANCE_MATCHES` chance matches are expected.
 */
export function findDuplicateRows({
  frame,
  outcome,
}: Pick<TrainingData, 'frame' | 'outcome'>): Map<number, number> {
  const { rowCount, columns } = frame
  const firstRowByDuplicate = new Map<number, number>()
  if (expectsChanceMatches(columns, rowCount)) return firstRowByDuplicate
  const areRowsIdentical = (a: number, b: number): boolean =>
    outcome[a] === outcome[b] && columns.every((values) => areCellsEqual(values[a], values[b]))
  const rowsByHash = new Map<number, number[]>()
  hashRows(columns, outcome).forEach((hash, row) => {
    const bucket = rowsByHash.get(hash)
    const firstRow = bucket?.find((other) => areRowsIdentical(row, other))
    if (firstRow !== undefined) firstRowByDuplicate.set(row, firstRow)
    else if (bucket) bucket.push(row)
    else rowsByHash.set(hash, [row])
  })
  return firstRowByDuplicate
}

function areCellsEqual(a: number, b: number): boolean {
  return a === b || (Number.isNaN(a) && Number.isNaN(b))
}

/** Assumes independent columns, and estimates their match probabilities from random row pairs. */
function expectsChanceMatches(columns: Float64Array[], rowCount: number): boolean {
  const random = new Random('duplicates')
  const pairs = Array.from({ length: SAMPLED_PAIR_COUNT }, () => {
    const row = random.below(rowCount)
    return [row, (row + 1 + random.below(rowCount - 1)) % rowCount]
  })
  let expectedMatchCount = (rowCount * (rowCount - 1)) / 2
  return columns.every((values) => {
    const matchCount = pairs.filter(([a, b]) => areCellsEqual(values[a], values[b])).length
    // No match among the sampled pairs does not make a match impossible.
    expectedMatchCount *= Math.max(1, matchCount) / SAMPLED_PAIR_COUNT
    return expectedMatchCount > MAX_CHANCE_MATCHES
  })
}

function hashRows(columns: Float64Array[], outcome: Int32Array): Int32Array {
  const hashes = outcome.slice()
  const cell = new Float64Array(1)
  const halves = new Int32Array(cell.buffer)
  for (const values of columns)
    for (let row = 0; row < hashes.length; row++) {
      // NaN and 0 each have more than one pattern of bits.
      cell[0] = Number.isNaN(values[row]) ? Infinity : values[row] + 0
      const mixed = Math.imul(
        Math.imul(hashes[row] ^ halves[0], 0x85ebca6b) ^ halves[1],
        0xc2b2ae35,
      )
      hashes[row] = mixed ^ (mixed >>> 15)
    }
  return hashes
}
