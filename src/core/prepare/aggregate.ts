// Reduces several rows of one patient to one value.
import { createMessage, formatQuotedList, UserError, type Message } from '../base/messages'
import { findPole, SEX_VARIABLE, type Pole } from '../checks/synonyms'
import { countByCode } from '../numerics/vectors'
import { findScaleOrder } from '../scales/level-order'
import type { Column, ColumnCells } from '../table/table'
import type { Aggregation } from './spec'

/** The rows of group `code` are `rows[starts[code]]` up to `rows[starts[code + 1]]`. */
export interface RowGroups {
  rows: Int32Array
  starts: Int32Array
}

/** A stable counting sort of `rows`. `codes` runs beside them, and is -1 for a row in no group. */
export function groupRows(rows: Int32Array, codes: Int32Array, groupCount: number): RowGroups {
  const counts = countByCode(codes, groupCount)
  const starts = new Int32Array(groupCount + 1)
  counts.forEach((count, code) => (starts[code + 1] = starts[code] + count))
  const offsets = starts.slice()
  const grouped = new Int32Array(starts[groupCount])
  codes.forEach((code, index) => {
    if (code >= 0) grouped[offsets[code]++] = rows[index]
  })
  return { rows: grouped, starts }
}

/** Sorts each group by `orderBy`. A row without that value is taken only if no other has one. */
export function sortGroups(
  { rows, starts }: RowGroups,
  orderBy: ColumnCells,
  take?: Aggregation,
): void {
  const { column, cells } = orderBy
  if (column.type !== 'date' && column.type !== 'numeric')
    throw new UserError('prepare.errors.notOrderable', { name: column.name })
  const missingRank = take === 'last' ? -Infinity : Infinity
  const getRank = (row: number): number => (Number.isNaN(cells[row]) ? missingRank : cells[row])
  for (let code = 0; code + 1 < starts.length; code++)
    if (starts[code + 1] - starts[code] > 1)
      rows.subarray(starts[code], starts[code + 1]).sort((a, b) => getRank(a) - getRank(b) || a - b)
}

export type Aggregator = (rows: Int32Array, start: number, end: number) => number

/** The rank of each level, from the stated order, a known scale, or no before yes. */
function rankLevels({ levels, order }: Column): number[] | undefined {
  const poles = levels.map(findPole)
  const isYesNo = poles.every((found) => found && found.variable !== SEX_VARIABLE)
  if (!order && isYesNo) return poles.map((found) => -(found as Pole).pole)
  const ranked = order ?? findScaleOrder(levels)
  const ranks = ranked && levels.map((level) => ranked.indexOf(level))
  return ranks && !ranks.includes(-1) ? ranks : undefined
}

/**
 * Missing values are skipped. Without `take`, one patient's values must agree. Differing levels
 * that have no mean or extreme give the first, and the column's name is added to `unranked`.
 */
export function createAggregator(
  { column, cells }: ColumnCells,
  take: Aggregation | undefined,
  unranked: Set<string>,
): Aggregator {
  const hasLevels = column.levels.length > 0
  const ranks = hasLevels && (take === 'min' || take === 'max') ? rankLevels(column) : undefined
  return (rows, start, end) => {
    let [result, count] = [NaN, 0]
    for (let index = start; index < end; index++) {
      const value = cells[rows[take === 'last' ? start + end - 1 - index : index]]
      if (Number.isNaN(value)) continue
      if (take === 'first' || take === 'last') return value
      if (count++ === 0) result = value
      else if (take && !hasLevels)
        result = take === 'mean' ? result + value : Math[take](result, value)
      else if (value === result) continue
      else if (ranks) result = ranks[value] > ranks[result] === (take === 'max') ? value : result
      else if (take) unranked.add(column.name)
      else
        throw new UserError('prepare.errors.severalValues', {
          name: column.name,
          row: rows[index] + 1,
        })
    }
    return take === 'mean' && !hasLevels ? result / count : result
  }
}

export function describeUnranked(unranked: Set<string>): Message[] {
  if (unranked.size === 0) return []
  return [createMessage('prepare.notes.unranked', { names: formatQuotedList([...unranked]) })]
}
