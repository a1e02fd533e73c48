import type { Message } from '../base/messages'
import type { Table } from '../table/table'
import type { DecimalSeparatorCounts } from './decimal-separator'
import type { DeclaredColumn } from './declared-columns'
import type { ImportOptions } from './options'

/** A file, or rows pasted from a spreadsheet. `password` is not an option, since options are stored. */
export type ImportSource = { path: string; password?: string } | { text: string }

/** The cells of a column that a note or question is about. */
export interface AffectedCells {
  /** The first row indices. */
  rows: number[]
  count: number
}

/** Reports an interpretation of the file. */
export interface ImportNote extends Message {
  column?: string
  cells?: AffectedCells
  /** The change of options that undoes it, for `patchOptions`. */
  reverse?: ImportOptions
}

/** An ambiguity. Its column is text until it is answered; without one it is about the whole file. */
export interface ImportQuestion extends Message {
  column?: string
  cells?: AffectedCells
  /** Instead of becoming text, the column keeps its type and values while this is open. */
  isDataCheck?: true
  answers: { label: Message; patch: ImportOptions }[]
}

/** The effective settings, whether specified or detected. */
export interface ImportSettings {
  /** Set for a file that declares its columns, to which no separator or header row applies. */
  format?: 'spss' | 'stata'
  /** Empty for a text file. */
  sheets: string[]
  sheet?: string
  encoding?: string
  separator?: string
  headerRow: number
  headerRows: number
}

export interface ImportedTable {
  table: Table
  notes: ImportNote[]
  settings: ImportSettings
  questions: ImportQuestion[]
}

/** The result of reading a file's first rows. */
export interface Preview extends ImportedTable {
  /** The start of the file as written. `line` is what `headerRow` refers to. */
  lines: { line: number; cells: string[] }[]
  /** Why the lines cannot be parsed; the table is then empty. Another header row or separator may help. */
  error?: Message
  /** Whether the table holds every row of the file. */
  isComplete: boolean
}

/** A file's cells exactly as written, one array per column. */
export interface ImportedCells {
  names: string[]
  rowCount: number
  columns: string[][]
  /** Of an SPSS or Stata file, by column. */
  declaredColumns?: DeclaredColumn[]
  /** For `readNumbers`: the whole file's separators resolve an ambiguous column. */
  separatorCounts: DecimalSeparatorCounts
  /** By row index, why a line with too few or too many cells cannot be scored. */
  malformedRows: Map<number, Message>
  notes: ImportNote[]
  settings: ImportSettings
  /** Only about the whole file, such as which sheet. */
  questions: ImportQuestion[]
}
