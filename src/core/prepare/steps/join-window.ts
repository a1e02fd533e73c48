import { UserError } from '../../base/messages'
import type { ColumnCells } from '../../table/table'
import type { StepOf } from '../spec'
import { requireColumn, type WorkingTable } from '../working-table'

/** In days, below a millisecond: times of day are inexact binary fractions. */
const TOLERANCE = 1e-8

/** Narrows `otherRows[start … end)`, which are sorted by date, to those in the window of `row`. */
type WindowSearch = (
  row: number,
  otherRows: Int32Array,
  start: number,
  end: number,
) => [number, number]

export function createWindowSearch(
  table: WorkingTable,
  { window }: StepOf<'join'>,
  dates: ColumnCells | undefined,
): WindowSearch | undefined {
  if (!window) return undefined
  const { from = -Infinity, to = Infinity } = window
  const indexDates = requireColumn(table, window.index)
  const { type, name } = indexDates.column
  if (type !== dates?.column.type) throw new UserError('prepare.errors.windowDates', { name })
  if (from > to) throw new UserError('prepare.errors.emptyWindow')
  const hasTime = (days: number): boolean => days % 1 !== 0 && !Number.isNaN(days)
  const hasAnyTime = dates.cells.some(hasTime)
  const { cells } = dates
  const isTimedRow = (other: number): boolean => hasTime(cells[other])
  return (row, otherRows, start, end) => {
    const indexDate = indexDates.cells[row]
    // Unless both the patient's index date and results have times, calendar days are compared.
    const isExact =
      type === 'numeric' ||
      (hasAnyTime && hasTime(indexDate) && otherRows.subarray(start, end).some(isTimedRow))
    const first = isExact ? indexDate + from : Math.floor(indexDate) + Math.ceil(from)
    const last = isExact
      ? indexDate + to + 2 * TOLERANCE
      : Math.floor(indexDate) + Math.floor(to) + 1
    return [
      findLowerBound(cells, otherRows, start, end, first - TOLERANCE),
      findLowerBound(cells, otherRows, start, end, last - TOLERANCE),
    ]
  }
}

/** The first index from `low` whose date is not below `limit`. A missing date sorts last. */
function findLowerBound(
  dates: Float64Array,
  rows: Int32Array,
  low: number,
  high: number,
  limit: number,
): number {
  while (low < high) {
    const middle = (low + high) >> 1
    if (dates[rows[middle]] < limit) low = middle + 1
    else high = middle
  }
  return low
}
