// Columns that a file declares, as SPSS and Stata files do, so that no layout is guessed.
import { UserError } from '../base/messages'
import type { Column } from '../table/table'
import type { Layout } from './layout'
import { patchOptions, type ColumnOptions, type ImportOptions } from './options'
import type { Cell } from './raw-cells'
import type { Row } from './rows'

export interface LabelledCode {
  code: string
  label: string
}

export interface DeclaredColumn extends Pick<Column, 'name' | 'label' | 'unit'> {
  /** The observed codes that have labels, in ascending order. */
  labelledCodes: LabelledCode[]
  /** Whether the cells are the labels; otherwise they are the codes. */
  isCategorical: boolean
  isOrdinal?: boolean
}

/** Every row is data, even an empty one. */
export function readDeclaredLayout(
  columns: DeclaredColumn[],
  rows: Iterable<Row>,
  addRow: (cells: Cell[]) => void,
): Layout {
  let rowCount = 0
  for (const { cells } of rows) {
    addRow(cells)
    rowCount++
  }
  if (rowCount === 0) throw new UserError('files.errors.noRows')
  const namedColumns = columns.map(({ name }, fileIndex) => ({ name, fileIndex }))
  return { namedColumns, rowCount, headerRow: 1, headerRows: 0, notes: [] }
}

/** `options` over the defaults that the file's `columns` declare. */
export function withDeclaredOptions(
  options: ImportOptions,
  columns?: DeclaredColumn[],
): ImportOptions {
  if (!columns) return options
  const defaults = columns.map((column) => ({ name: column.name, ...toDeclaredOptions(column) }))
  return patchOptions({ columns: defaults, keepSummaryRows: true }, options)
}

/** Labels are levels as written, however similar. */
function toDeclaredOptions(declared: DeclaredColumn): ColumnOptions {
  const { label, unit, labelledCodes, isCategorical, isOrdinal: ordinal } = declared
  if (!isCategorical) return { label, unit }
  const levels = labelledCodes.map((entry) => entry.label)
  return {
    label,
    type: 'categorical',
    mergeLevels: false,
    mergeSimilarLevels: false,
    levels,
    ordinal,
  }
}

/** Applies the options `label`, `unit`, `levels` and `ordinal`. Mutates `cells`. */
export function describeColumn(
  column: Column,
  cells: Float64Array,
  options: ColumnOptions,
): Column {
  const { label, unit, ordinal } = options
  const described = { ...column, ...(label && { label }), ...(unit && { unit }) }
  if (column.levels.length === 0 || !(options.levels ?? ordinal)) return described
  const rankByLevel = new Map(options.levels?.map((level, rank) => [level, rank]))
  const getRank = (level: string): number => rankByLevel.get(level) ?? rankByLevel.size
  const levels = column.levels.toSorted((a, b) => getRank(a) - getRank(b))
  const indexByLevel = new Map(levels.map((level, index) => [level, index]))
  const newIndices = column.levels.map((level) => indexByLevel.get(level) ?? NaN)
  for (let row = 0; row < cells.length; row++)
    if (cells[row] >= 0) cells[row] = newIndices[cells[row]]
  return { ...described, levels, ...(ordinal && { order: levels }) }
}
