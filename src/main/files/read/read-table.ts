import { NO_SEPARATOR_COUNTS, type DecimalSeparatorCounts } from '#core/import/decimal-separator'
import { withDeclaredOptions } from '#core/import/declared-columns'
import type { ImportedTable, ImportedCells, ImportSource, Preview } from '#core/import/imported'
import { interpretTable, type NamedColumn } from '#core/import/interpret-table'
import { readLayout, type Grid } from '#core/import/layout'
import type { ImportOptions } from '#core/import/options'
import { hasRedcapRepeats, reshapeRedcapRows } from '#core/import/redcap'
import type { Row } from '#core/import/rows'
import { countSeparators, type Cell } from '#core/import/raw-cells'
import { RawTable } from '#core/import/raw-table'
import { formatQuotedList, UserError, type Message } from '#core/base/messages'
import { allocateCells } from '#core/table/table'
import { openSource, type OpenSource } from './open-source'

const PREVIEW_ROWS = 1000
const PREVIEW_CELLS = 1_000_000
const SHOWN_LINES = 30
const SHOWN_CELLS = 50

interface RowsReadResult extends Pick<ImportedTable, 'settings' | 'notes'> {
  namedColumns: NamedColumn[]
  rowCount: number
}

/** Passes each data row to the sink that `createRowSink` returns for the table width. */
function readRows(
  opened: OpenSource,
  options: ImportOptions,
  createRowSink: (width: number) => (cells: Cell[]) => void,
  malformedRows?: Map<number, Message>,
): RowsReadResult {
  const { redcapRepeats = options.dataChecks === false ? 'rows' : undefined } = options
  const redcapRows: Cell[][] = []
  const { namedColumns, rowCount, headerRow, headerRows, notes } = readLayout(
    opened.grid,
    options,
    (width, names) =>
      redcapRepeats !== 'rows' && hasRedcapRepeats(names)
        ? (cells) => redcapRows.push(cells)
        : createRowSink(width),
    malformedRows,
  )
  const settings = { ...opened.settings, headerRow, headerRows }
  const result = { namedColumns, rowCount, settings, notes: [...opened.notes, ...notes] }
  if (redcapRows.length === 0) return result

  // A malformed line's cells cannot be merged into its record.
  for (const { code, values } of malformedRows?.values() ?? []) throw new UserError(code, values)
  const reshaped = reshapeRedcapRows({ namedColumns, rows: redcapRows }, options)
  const addRow = createRowSink(
    reshaped.namedColumns[reshaped.namedColumns.length - 1].fileIndex + 1,
  )
  for (const cells of reshaped.rows) addRow(cells)
  return {
    namedColumns: reshaped.namedColumns,
    rowCount: reshaped.rows.length,
    settings,
    notes: [...result.notes, ...reshaped.notes],
  }
}

function getInitialSeparatorCounts({ settings }: OpenSource): DecimalSeparatorCounts {
  return { ...NO_SEPARATOR_COUNTS, hasSemicolons: settings.separator?.trim() === ';' }
}

function interpretSource(opened: OpenSource, options: ImportOptions): ImportedTable {
  let rawTable = new RawTable(0, NO_SEPARATOR_COUNTS)
  const { namedColumns, settings, notes } = readRows(opened, options, (width) => {
    rawTable = new RawTable(width, getInitialSeparatorCounts(opened))
    return (cells) => rawTable.add(cells)
  })
  opened.release?.()
  const declaredOptions = withDeclaredOptions(options, opened.grid.columns)
  const result = interpretTable(rawTable, namedColumns, declaredOptions)
  rawTable.release()
  return {
    table: result.table,
    settings,
    notes: [...notes, ...result.notes],
    questions: [...opened.questions, ...result.questions],
  }
}

export async function readTable(
  source: ImportSource,
  options: ImportOptions,
): Promise<ImportedTable> {
  const imported = interpretSource(await openSource(source, options), options)
  // A misspelt name would leave its column read in a way that the user has ruled out.
  const names = imported.table.columns.map(({ name }) => name)
  const knownNames = new Set([...names, ...imported.notes.map(({ column }) => column)])
  const unknown = options.columns?.find(({ name }) => !knownNames.has(name))
  if (unknown)
    throw new UserError('files.errors.unknownColumn', {
      column: unknown.name,
      known: formatQuotedList(names),
    })
  return imported
}

/** The first rows, and whether they are all. */
function readFirstRows(grid: Grid, maxRowCount: number): { rows: Row[]; isAll: boolean } {
  const rows: Row[] = []
  let cellCount = 0
  for (const row of grid.rows()) {
    if (row.line > maxRowCount || cellCount > PREVIEW_CELLS) return { rows, isAll: false }
    rows.push(row)
    cellCount += row.cells.length
  }
  return { rows, isAll: true }
}

/** Reads the first rows as `readTable` would. Later rows can still change a column's type. */
export async function previewTable(source: ImportSource, options: ImportOptions): Promise<Preview> {
  const maxRowCount = PREVIEW_ROWS + (options.headerRow ?? 0)
  const opened = await openSource(source, options, maxRowCount)
  const { rows, isAll } = readFirstRows(opened.grid, maxRowCount)
  const isComplete = opened.isComplete && isAll
  const grid = { ...opened.grid, rows: () => rows }
  const lines = rows.slice(0, grid.columns ? 0 : SHOWN_LINES).map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, SHOWN_CELLS).map(String),
  }))
  const sampled = isComplete ? options : { ...options, footerRows: 0 }
  try {
    return { ...interpretSource({ ...opened, grid }, sampled), lines, isComplete }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const { headerRow = 1, headerRows = 1 } = options
    const table = { rowCount: 0, columns: [], cells: allocateCells(0, 0) }
    const settings = { ...opened.settings, headerRow, headerRows }
    const { notes, questions } = opened
    return { table, settings, notes, questions, lines, isComplete, error: error.detail }
  }
}

/** Beside text such as 12,5, a workbook's own number 1.234 must not be read as thousands. */
function toTexts(cells: Cell[]): string[] {
  if (cells.every((cell) => typeof cell === 'string')) return cells
  const hasCommas = cells.some((cell) => typeof cell === 'string' && /\d,\d/.test(cell))
  return cells.map((cell) =>
    typeof cell === 'number' && hasCommas ? String(cell).replace(/\.\d{3}$/, '$&0') : String(cell),
  )
}

/** The cells as written, for scoring, where a model decides the types. */
export async function readCells(
  source: ImportSource,
  options: ImportOptions,
): Promise<ImportedCells> {
  const opened = await openSource(source, options)
  const separatorCounts = getInitialSeparatorCounts(opened)
  let columns: Cell[][] = []
  const malformedRows = new Map<number, Message>()
  const { namedColumns, ...rest } = readRows(
    opened,
    options,
    (width) => {
      columns = Array.from({ length: width }, () => [])
      return (cells) => {
        countSeparators(separatorCounts, cells)
        for (let index = 0; index < width; index++) columns[index].push(cells[index] ?? '')
      }
    },
    malformedRows,
  )
  // If no line fits the header, the separator or the header row is wrong.
  const firstError = malformedRows.get(0)
  if (firstError && malformedRows.size === rest.rowCount)
    throw new UserError(firstError.code, firstError.values)
  return {
    ...rest,
    names: namedColumns.map(({ name }) => name),
    columns: namedColumns.map(({ fileIndex: position }) => toTexts(columns[position])),
    declaredColumns: opened.grid.columns,
    separatorCounts,
    malformedRows,
    questions: opened.questions,
  }
}
