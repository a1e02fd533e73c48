// What the SPSS and Stata readers return. All text is undecoded, one character per byte, because
// the encoding may have to be detected from it.
import type { Cell } from '#core/import/raw-cells'

export interface Variable {
  name: string
  label: string
  /** By code. Variables may share one map. */
  valueLabels?: Map<Cell, string>
  isUserMissing?: (cell: Cell) => boolean
  isOrdinal?: boolean
  unit?: string
  /** Of a date variable: converts a value to days since 1970-01-01. */
  toEpochDays?: (value: number) => number
}

export interface StatisticsFile {
  variables: Variable[]
  declaredEncoding?: string
  /** Each call restarts at the first row. A system-missing cell is ''. Throws on damaged data. */
  readRows(): Iterable<Cell[]>
}
