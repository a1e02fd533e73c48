import { createMessage, formatQuotedList, UserError } from '../../base/messages'
import { isRecordName } from '../../import/identifier-names'
import { checkTableSize } from '../../import/limits'
import { retypeColumn } from '../../import/retype'
import { createLevelMatcher, toNameKey } from '../../import/text-normalization'
import { computeSortedQuantile, createIndices } from '../../numerics/vectors'
import { allocateCells, type ColumnCells } from '../../table/table'
import { getFileName, requireOtherTable, type StepDefinition } from './step'

/** Pounds and kilograms differ by 2.2, and most other pairs of units by more. */
const MIN_UNIT_RATIO = 2

export const appendStep: StepDefinition<'append'> = {
  describe: (step) => createMessage('prepare.steps.append', { file: getFileName(step) }),
  listInputs: () => [],
  apply(table, step, context) {
    const other = requireOtherTable(step, context)
    const file = getFileName(step)
    const rowCount = table.rowCount + other.rowCount
    checkTableSize(rowCount, table.columns.length)
    const byName = new Map(other.columns.map((source) => [source.column.name, source]))
    const byKey = Map.groupBy(other.columns, ({ column }) => toNameKey(column.name))
    const matches = table.columns.map(({ column: { name } }) => {
      const similar = byKey.get(toNameKey(name))
      return byName.get(name) ?? (similar?.length === 1 ? similar[0] : undefined)
    })
    const listNames = (columns: ColumnCells[]): string =>
      formatQuotedList(columns.map(({ column }) => column.name))
    const absent = table.columns.filter((_, index) => !matches[index])
    if (absent.length > 0)
      throw new UserError('prepare.errors.appendLacks', { file, names: listNames(absent) })
    const used = new Set(matches)
    const unused = other.columns.filter((source) => !used.has(source))
    const columns = table.columns.map((top, index) =>
      stackColumns(top, matches[index] as ColumnCells),
    )
    const rescaled = columns.filter((source) => hasTwoScales(source, table.rowCount))
    return {
      table: { rowCount, rows: createIndices(rowCount), columns },
      affectedCount: other.rowCount,
      notes: [
        ...(unused.length
          ? [createMessage('prepare.notes.unusedColumns', { names: listNames(unused) })]
          : []),
        ...(rescaled.length
          ? [createMessage('prepare.notes.otherScale', { names: listNames(rescaled) })]
          : []),
      ],
    }
  },
}

/** Throws if a value of `bottom` does not fit the type of `top`. */
function stackColumns(top: ColumnCells, bottom: ColumnCells): ColumnCells {
  const isEmpty = top.cells.every(Number.isNaN)
  const column = isEmpty ? { ...bottom.column, name: top.column.name } : top.column
  const added = retypeColumn(bottom.column, bottom.cells, column.type)
  const levels = [...column.levels]
  const match = createLevelMatcher(column.levels)
  const codes = added.column.levels.map((level) => match(level) ?? levels.push(level) - 1)
  const cells = allocateCells(top.cells.length + added.cells.length, 1)
  cells.set(top.cells)
  cells.set(
    codes.length > 0 ? added.cells.map((code) => codes[code] ?? NaN) : added.cells,
    top.cells.length,
  )
  return { column: { ...column, levels }, cells }
}

/** Whether the central 80% ranges of the rows before and from `firstAddedRow` are far apart. */
function hasTwoScales({ column, cells }: ColumnCells, firstAddedRow: number): boolean {
  if (column.type !== 'numeric' || isRecordName(column.name)) return false
  const [low, high] = [cells.subarray(0, firstAddedRow), cells.subarray(firstAddedRow)]
    .map((part) => part.filter((value) => value > 0).sort())
    .map((sorted) => [0.1, 0.5, 0.9].map((p) => computeSortedQuantile(sorted, p)))
    .sort((a, b) => a[1] - b[1])
  return high[1] >= MIN_UNIT_RATIO * low[1] && high[0] > low[2] && low[0] < low[2]
}
