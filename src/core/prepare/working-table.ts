// A table between preparation steps. A step shares the columns that it leaves unchanged, and an
// exclusion only shortens `rows`, so no step copies the table.
import { formatQuotedList, UserError } from '../base/messages'
import { isFreeText } from '../import/infer-type'
import { StringPool } from '../import/string-pool'
import { sortIndicesNaturally, toNameKey } from '../import/text-normalization'
import { createIndices } from '../numerics/vectors'
import { allocateCells, getColumnCells, type ColumnCells, type Table } from '../table/table'

export interface WorkingTable {
  /** The length of every column: the dataset's rows, then any appended ones. */
  rowCount: number
  /** The ascending indices of the rows that remain. Other rows' cells are undefined. */
  rows: Int32Array
  columns: ColumnCells[]
}

export function toWorkingTable(table: Table): WorkingTable {
  const { rowCount } = table
  const columns = table.columns.map((column, index) => ({
    column,
    cells: getColumnCells(table, index),
  }))
  return { rowCount, rows: createIndices(rowCount), columns }
}

export function findSimilarName({ columns }: WorkingTable, name: string): string | undefined {
  const key = toNameKey(name)
  return columns.find(({ column }) => toNameKey(column.name) === key)?.column.name
}

export function findColumn(table: WorkingTable, name: string): ColumnCells | undefined {
  return table.columns.find(({ column }) => column.name === name)
}

/** `file` names the other file that `table` was read from, whose names may differ in case. */
export function requireColumn(table: WorkingTable, name: string, file?: string): ColumnCells {
  const similarName = file === undefined ? undefined : findSimilarName(table, name)
  const source = findColumn(table, name) ?? findColumn(table, similarName ?? name)
  if (source) return source
  const columns = formatQuotedList(
    table.columns.map(({ column }) => column.name),
    12,
  )
  throw file === undefined
    ? new UserError('prepare.errors.unknownColumn', { name, columns })
    : new UserError('prepare.errors.unknownFileColumn', { name, columns, file })
}

/** Replaces the columns of the same names, and appends the others. */
export function withColumns(table: WorkingTable, changed: ColumnCells[]): WorkingTable {
  const byName = new Map([...table.columns, ...changed].map((entry) => [entry.column.name, entry]))
  return { ...table, columns: [...byName.values()] }
}

/** Every cell is missing. The memory is shared, so the column crosses threads without a copy. */
export function allocateColumn(rowCount: number): Float64Array {
  return allocateCells(rowCount, 1).fill(NaN)
}

export function copyCells(cells: Float64Array): Float64Array {
  const copy = allocateCells(cells.length, 1)
  copy.set(cells)
  return copy
}

/** A column of the texts that `getText` gives the remaining rows. `order` lists the levels. */
export function buildTextColumn(
  { rowCount, rows }: WorkingTable,
  name: string,
  getText: (row: number) => string | null,
  order?: readonly string[],
): ColumnCells {
  const pool = new StringPool()
  order?.forEach((level) => pool.add(level))
  const cells = allocateColumn(rowCount)
  for (const row of rows) {
    const text = getText(row)
    if (text !== null) cells[row] = pool.add(text)
  }
  if (order) return { column: { name, type: 'categorical', levels: pool.words }, cells }
  const levels = sortIndicesNaturally(pool.words).map((index) => pool.words[index])
  const type = isFreeText(levels, cells, false) ? 'text' : 'categorical'
  return withLevels({ column: { name, type, levels: pool.words }, cells }, levels)
}

/** Recodes the cells for `levels`. A level becomes `rename(level)`, or missing if that is absent. */
export function withLevels(
  { column, cells }: ColumnCells,
  levels: string[],
  rename: (level: string) => string | null = (level) => level,
): ColumnCells {
  const codeByLevel = new Map<string | null, number>(levels.map((level, code) => [level, code]))
  const codes = column.levels.map((level) => codeByLevel.get(rename(level)) ?? NaN)
  const recoded = allocateCells(cells.length, 1)
  for (let row = 0; row < cells.length; row++)
    recoded[row] = cells[row] >= 0 ? codes[cells[row]] : NaN
  return { column: { ...column, levels }, cells: recoded }
}
