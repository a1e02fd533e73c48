// Distances between two blocks of rows, as totals over the features: Σ|Δ| for Manhattan and ΣΔ²
// for Euclidean. A pair's total is summed in feature order, so it is the same in any block.
import { getDimensionCount, type Points } from './space'

/** The most rows in a block. A multiple of a tile's sides. */
export const BLOCK_SIZE = 64

export interface Block {
  points: Points
  rows: Int32Array
  /** Each row's index in the search's input list. */
  positions: Int32Array
  /** The number of valid rows. */
  size: number
}

/** The total for the i-th row of `from` and the j-th of `to` goes to `totals[i · BLOCK + j]`. */
export function fillDistances(from: Block, to: Block, totals: Float64Array): void {
  if (from.points.knownBits || to.points.knownBits) {
    for (let i = 0; i < from.size; i++)
      for (let j = 0; j < to.size; j++)
        totals[i * BLOCK_SIZE + j] = sumObservedDistances(
          from.points,
          from.rows[i],
          to.points,
          to.rows[j],
        )
    return
  }
  for (let i = 0; i < from.size; i += 2) fillTwoRows(from, i, to, totals)
  if (from.points.categoricalCount > 0) addMismatches(from, to, totals)
}

/** Two rows (a, b) against four (w, x, y, z): six reads serve eight sums, all held in registers. */
function fillTwoRows(from: Block, i: number, to: Block, totals: Float64Array): void {
  const left = from.points.numbers
  const right = to.points.numbers
  const width = getDimensionCount(from.points)
  const isSquared = from.points.metric === 'euclidean'
  const startA = getRowOffset(from, i, width)
  const startB = getRowOffset(from, i + 1, width)
  for (let j = 0; j < to.size; j += 4) {
    const startW = getRowOffset(to, j, width)
    const startX = getRowOffset(to, j + 1, width)
    const startY = getRowOffset(to, j + 2, width)
    const startZ = getRowOffset(to, j + 3, width)
    // prettier-ignore
    let aw = 0, ax = 0, ay = 0, az = 0, bw = 0, bx = 0, by = 0, bz = 0
    // Two loops, since a branch within one nearly halves its speed.
    if (isSquared)
      for (let index = 0; index < width; index++) {
        const a = left[(startA + index) | 0]
        const b = left[(startB + index) | 0]
        const w = right[(startW + index) | 0]
        const x = right[(startX + index) | 0]
        const y = right[(startY + index) | 0]
        const z = right[(startZ + index) | 0]
        aw += (a - w) * (a - w)
        bw += (b - w) * (b - w)
        ax += (a - x) * (a - x)
        bx += (b - x) * (b - x)
        ay += (a - y) * (a - y)
        by += (b - y) * (b - y)
        az += (a - z) * (a - z)
        bz += (b - z) * (b - z)
      }
    else
      for (let index = 0; index < width; index++) {
        const a = left[(startA + index) | 0]
        const b = left[(startB + index) | 0]
        const w = right[(startW + index) | 0]
        const x = right[(startX + index) | 0]
        const y = right[(startY + index) | 0]
        const z = right[(startZ + index) | 0]
        aw += Math.abs(a - w)
        bw += Math.abs(b - w)
        ax += Math.abs(a - x)
        bx += Math.abs(b - x)
        ay += Math.abs(a - y)
        by += Math.abs(b - y)
        az += Math.abs(a - z)
        bz += Math.abs(b - z)
      }
    const cell = i * BLOCK_SIZE + j
    totals[cell] = aw
    totals[cell + 1] = ax
    totals[cell + 2] = ay
    totals[cell + 3] = az
    totals[cell + BLOCK_SIZE] = bw
    totals[cell + BLOCK_SIZE + 1] = bx
    totals[cell + BLOCK_SIZE + 2] = by
    totals[cell + BLOCK_SIZE + 3] = bz
  }
}

/** A tile that overhangs its block repeats the last row, into unused cells. */
function getRowOffset({ rows, size }: Block, position: number, width: number): number {
  return Math.imul(rows[Math.min(position, size - 1)], width)
}

function addMismatches(from: Block, to: Block, totals: Float64Array): void {
  const { levelBits: left, categoricalCount, rowCount } = from.points
  const right = to.points.levelBits
  const width = (left.length / rowCount) | 0
  for (let i = 0; i < from.size; i++) {
    const leftStart = from.rows[i] * width
    for (let j = 0; j < to.size; j++) {
      const rightStart = to.rows[j] * width
      let matches = 0
      for (let index = 0; index < width; index++)
        matches += countBits(left[leftStart + index] & right[rightStart + index])
      totals[i * BLOCK_SIZE + j] += categoricalCount - matches
    }
  }
}

/** The total over the features that both rows have, scaled up to all features; NaN if none. */
function sumObservedDistances(from: Points, first: number, to: Points, second: number): number {
  const width = getDimensionCount(from)
  const isSquared = from.metric === 'euclidean'
  let total = 0
  let shared = 0
  for (let index = 0; index < width; index++) {
    const difference = from.numbers[first * width + index] - to.numbers[second * width + index]
    if (Number.isNaN(difference)) continue
    total += isSquared ? difference * difference : Math.abs(difference)
    shared++
  }
  const words = (from.levelBits.length / from.rowCount) | 0
  for (let index = 0; index < words; index++) {
    const known = to.knownBits ? to.knownBits[second * words + index] : -1
    const comparable = from.levelBits[first * words + index] & known
    total += countBits(comparable & ~to.levelBits[second * words + index])
    shared += countBits(comparable)
  }
  return total * ((width + from.categoricalCount) / shared)
}

/** Adds neighbouring bits in pairs, then fours, then bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
