import { createMessage, formatQuotedList } from '../../base/messages'
import type { ColumnCells } from '../../table/table'
import {
  createAggregator,
  describeUnranked,
  groupRows,
  sortGroups,
  type RowGroups,
} from '../aggregate'
import { KeyEncoder } from '../keys'
import type { Aggregation } from '../spec'
import { copyCells, requireColumn } from '../working-table'
import type { StepDefinition } from './step'

/** Merges each patient's rows into the first of them. A row without a key stays as it is. */
export const collapseStep: StepDefinition<'collapse'> = {
  describe: ({ on }) =>
    createMessage('prepare.steps.collapse', { on: formatQuotedList([on].flat()) }),
  listInputs: ({ on, orderBy }) => [on, orderBy ?? []].flat(),
  apply(table, { on, take, orderBy }) {
    const encoder = new KeyEncoder()
    const keyNames = [on].flat()
    const codes = encoder.encode(
      keyNames.map((name) => requireColumn(table, name)),
      table.rows,
    )
    const allRows = groupRows(table.rows, codes, encoder.size)
    const firstRows = allRows.starts.subarray(0, -1).map((start) => allRows.rows[start])
    const groups =
      orderBy === undefined ? allRows : selectVisits(allRows, requireColumn(table, orderBy), take)
    const { starts } = groups
    const unranked = new Set<string>()
    const columns = table.columns.map((source) => {
      if (keyNames.includes(source.column.name)) return source
      const aggregate = createAggregator(source, take, unranked)
      const cells = copyCells(source.cells)
      firstRows.forEach(
        (row, code) => (cells[row] = aggregate(groups.rows, starts[code], starts[code + 1])),
      )
      return { column: source.column, cells }
    })
    const rows = table.rows.filter(
      (row, index) => codes[index] < 0 || firstRows[codes[index]] === row,
    )
    const count = table.rows.length - rows.length
    return {
      table: { ...table, rows, columns },
      affectedCount: count,
      exclusions: [{ kind: 'collapsed', reason: keyNames.join(', '), count }],
      notes: describeUnranked(unranked),
    }
  },
}

/**
 * Sorts the groups. For `first` and `last`, it keeps only that visit's rows and the undated ones,
 * so that a later result cannot fill a blank at baseline.
 */
function selectVisits(groups: RowGroups, orderBy: ColumnCells, take?: Aggregation): RowGroups {
  sortGroups(groups, orderBy, take)
  if (take !== 'first' && take !== 'last') return groups
  const { rows, starts } = groups
  const codes = new Int32Array(rows.length)
  for (let code = 0; code + 1 < starts.length; code++) {
    const visit = orderBy.cells[rows[take === 'first' ? starts[code] : starts[code + 1] - 1]]
    for (let index = starts[code]; index < starts[code + 1]; index++) {
      const value = orderBy.cells[rows[index]]
      codes[index] = value === visit || Number.isNaN(value) ? code : -1
    }
  }
  return groupRows(rows, codes, starts.length - 1)
}
