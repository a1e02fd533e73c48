export const COLUMN_TYPES = ['numeric', 'categorical', 'date', 'text'] as const
export type ColumnType = (typeof COLUMN_TYPES)[number]

export const MILLISECONDS_PER_DAY = 86_400_000

export interface Column {
  /** Unique within its table. */
  name: string
  type: ColumnType
  /** The distinct texts of a categorical or text column; empty for the other types. */
  levels: string[]
  /** The numbers that were written as a limit, such as >9999. They are never codes or errors. */
  limitValues?: number[]
  /** The levels whose ranking a file or a preparation step states, from the lowest. */
  order?: string[]
  /** These three are for display. An empty `unit` overrides one in the name. */
  label?: string
  unit?: string
  levelLabels?: Record<string, string>
  /** Whether import read 无 and “not detected” as 0 or as missing; undefined if no cell had them. */
  absentAsZero?: boolean
}

/**
 * An imported table, never changed once built. Every cell is one number: the value itself, a date
 * as days since 1970-01-01 (UTC), or an index into the column's `levels`. NaN is a missing value.
 */
export interface Table {
  rowCount: number
  columns: Column[]
  /** One column after another, in shared memory so that workers read it without a copy. */
  cells: Float64Array
}

export interface ColumnCells {
  column: Column
  cells: Float64Array
}

export function allocateCells(rowCount: number, columnCount: number): Float64Array {
  return new Float64Array(
    new SharedArrayBuffer(rowCount * columnCount * Float64Array.BYTES_PER_ELEMENT),
  )
}

/** A view of one column's cells. */
export function getColumnCells({ rowCount, cells }: Table, column: number): Float64Array {
  return cells.subarray(column * rowCount, (column + 1) * rowCount)
}
