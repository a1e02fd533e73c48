// Adds another table's values for the same patient. The row count never changes.
import { createMessage, formatQuotedList, UserError, type Message } from '../../base/messages'
import { checkTableSize } from '../../import/limits'
import { gather } from '../../numerics/vectors'
import type { ColumnCells } from '../../table/table'
import {
  createAggregator,
  describeUnranked,
  groupRows,
  sortGroups,
  type RowGroups,
} from '../aggregate'
import { KeyEncoder } from '../keys'
import type { StepOf } from '../spec'
import { allocateColumn, requireColumn, withColumns, type WorkingTable } from '../working-table'
import { listJoinedColumns, type JoinedColumn } from './join-columns'
import { createWindowSearch } from './join-window'
import { formatRowNumbers, getFileName, requireOtherTable, type StepDefinition } from './step'

export const joinStep: StepDefinition<'join'> = {
  describe: (step) =>
    createMessage('prepare.steps.join', {
      file: getFileName(step),
      on: formatQuotedList([step.on].flat()),
    }),
  listInputs: ({ on, window }) => [on, window?.index ?? []].flat(),
  apply(table, step, context) {
    const other = requireOtherTable(step, context)
    const file = getFileName(step)
    const [names, otherNames] = [[step.on].flat(), [step.otherOn ?? step.on].flat()]
    const encoder = new KeyEncoder()
    const codes = encoder.encode(
      names.map((name) => requireColumn(table, name)),
      table.rows,
    )
    const keyCount = encoder.size
    const otherKeys = otherNames.map((name) => requireColumn(other, name, file))
    const otherCodes = encoder
      .encode(otherKeys, other.rows)
      .map((code) => (code < keyCount ? code : -1))
    const groups = groupRows(other.rows, otherCodes, keyCount)
    if (groups.rows.length === 0)
      throw new UserError('prepare.errors.noKeyMatches', { file, on: formatQuotedList(names) })
    const orderBy =
      step.orderBy === undefined ? undefined : requireColumn(other, step.orderBy, file)
    if (orderBy) sortGroups(groups, orderBy, step.window ? 'first' : step.take)
    const searchWindow = createWindowSearch(table, step, orderBy)

    const joined = listJoinedColumns(other, step, groups.rows)
    checkTableSize(table.rowCount, table.columns.length + joined.length)
    const unranked = new Set<string>()
    const isMatched = new Uint8Array(table.rowCount)
    const fillColumn = ({ source, rows: sourceRows }: JoinedColumn): Float64Array => {
      const { rows, starts } = sourceRows
        ? groupRows(sourceRows, gather(otherCodes, sourceRows), keyCount)
        : groups
      const aggregate = createAggregator(source, step.take, unranked)
      const valueByKey = searchWindow
        ? undefined
        : Float64Array.from({ length: keyCount }, (_, code) =>
            aggregate(rows, starts[code], starts[code + 1]),
          )
      const cells = allocateColumn(table.rowCount)
      table.rows.forEach((row, index) => {
        const code = codes[index]
        if (code < 0) return
        const [start, end] = searchWindow?.(row, rows, starts[code], starts[code + 1]) ?? [
          starts[code],
          starts[code + 1],
        ]
        if (start < end) isMatched[row] = 1
        cells[row] = valueByKey ? valueByKey[code] : aggregate(rows, start, end)
      })
      return cells
    }
    const { columns, renamed } = nameColumns(
      table,
      step,
      joined.map((entry) => ({ column: entry.source.column, cells: fillColumn(entry) })),
    )
    const unmatchedRows = table.rows.filter((row) => !isMatched[row])
    return {
      table: withColumns(table, columns),
      affectedCount: table.rows.length - unmatchedRows.length,
      notes: [
        ...describeMatching(unmatchedRows, other.rowCount, groups, step),
        ...(renamed.length
          ? [createMessage('prepare.notes.renamed', { names: formatQuotedList(renamed) })]
          : []),
        ...describeUnranked(unranked),
        ...joined.flatMap(({ notes }) => notes),
      ],
    }
  },
}

/** Adds the step's `suffix`, and makes a name unique where the table already has it. */
function nameColumns(
  table: WorkingTable,
  { suffix = '', take }: StepOf<'join'>,
  joined: ColumnCells[],
): { columns: ColumnCells[]; renamed: string[] } {
  const usedNames = new Set(table.columns.map(({ column }) => column.name))
  const renamed: string[] = []
  const columns = joined.map(({ column, cells }) => {
    let name = column.name + suffix
    while (usedNames.has(name)) name += `_${take ?? 'joined'}`
    usedNames.add(name)
    if (name !== column.name + suffix) renamed.push(name)
    return { column: { ...column, name }, cells }
  })
  return { columns, renamed }
}

function describeMatching(
  unmatchedRows: Int32Array,
  otherRowCount: number,
  { rows, starts }: RowGroups,
  { window }: StepOf<'join'>,
): Message[] {
  const counts = {
    [window ? 'unmatchedInWindow' : 'unmatchedRows']: unmatchedRows.length,
    unmatchedOtherRows: otherRowCount - rows.length,
    repeatedKeys: starts.filter((start, code) => starts[code + 1] - start > 1).length,
  }
  const examples = formatRowNumbers(unmatchedRows)
  return (['unmatchedRows', 'unmatchedInWindow', 'unmatchedOtherRows', 'repeatedKeys'] as const)
    .filter((code) => counts[code] > 0)
    .map((code) => createMessage(`prepare.notes.${code}`, { count: counts[code], rows: examples }))
}
