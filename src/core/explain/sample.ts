import type { Random } from '../numerics/random'
import { createIndices } from '../numerics/vectors'
import { takeRows, type Frame } from '../table/frame'

const MAX_CELLS = 2_000_000
const MIN_ROWS = 20

/** `maxRowCount`, reduced for a wide table to stay within `MAX_CELLS`. */
export function computeRowBudget(maxRowCount: number, columnCount: number): number {
  return Math.min(maxRowCount, Math.max(MIN_ROWS, Math.floor(MAX_CELLS / columnCount)))
}

export function sampleFrame(frame: Frame, maxRowCount: number, random: Random): Frame {
  const count = computeRowBudget(maxRowCount, frame.columns.length)
  return takeRows(frame, random.shuffle(createIndices(frame.rowCount)).slice(0, count).sort())
}
