// Separates a file's rows into titles, names, data and footer, in one pass.
import { formatQuotedList, createMessage, UserError, type Message } from '../base/messages'
import { joinHeader, nameColumns } from './column-names'
import { readDeclaredLayout, type DeclaredColumn } from './declared-columns'
import { countFooterRows, createInnerRowPredicate } from './footer'
import { findHeader } from './header'
import type { ImportNote } from './imported'
import type { NamedColumn } from './interpret-table'
import { checkTableSize } from './limits'
import type { ImportOptions } from './options'
import { formatExamples } from './notes'
import { listNonEmptyTexts, isFilled, findModalRowLength, type Row } from './rows'
import type { Cell } from './raw-cells'

export interface Grid {
  /** Each call restarts at the first row. */
  rows(): Iterable<Row>
  /** A sheet's width. A text file has none: its lines must agree with its header. */
  width?: number
  /** Set if the file declares its columns, so that all its rows are data. */
  columns?: DeclaredColumn[]
}

export interface Layout {
  namedColumns: NamedColumn[]
  rowCount: number
  headerRow: number
  headerRows: number
  notes: ImportNote[]
}

const SAMPLE_ROWS = 80
const SAMPLE_CELLS = 600_000
const MAX_FOOTER_LENGTH = 10

const hasCells = ({ cells }: Row): boolean => cells.some(isFilled)

/** The first filled rows, counted from line `minLine`. */
export function sampleRows(grid: Grid, minLine = 0): Row[] {
  const sample: Row[] = []
  let [rowCount, cellCount] = [0, 0]
  for (const row of grid.rows()) {
    if (!hasCells(row)) continue
    checkTableSize(0, row.cells.length)
    sample.push(row)
    if (row.line < minLine) continue
    cellCount += row.cells.length
    if (++rowCount === SAMPLE_ROWS || cellCount > SAMPLE_CELLS) break
  }
  return sample
}

/** Detects a line with too many or too few cells, whose values may be in the wrong columns. */
function createRaggedRowCheck(names: string[], body: Row[]): (row: Row) => Message | undefined {
  const width = names.length
  const lastNamed = names.findLastIndex(Boolean) + 1 || width
  // Some exports end their data lines, or only their header, with a separator.
  const modalLength = findModalRowLength(body)
  return ({ line, cells }) => {
    const found = cells.length
    if (found === width) return
    if (found === modalLength && found >= lastNamed && !cells.slice(width).some(isFilled)) return
    const code = found > width ? 'files.errors.longLine' : 'files.errors.shortLine'
    return createMessage(code, { line, found, expected: width })
  }
}

/**
 * Passes each data row to the sink that `createRowSink` returns for the table width. A line with the
 * wrong number of cells is an error, unless `malformedRows` is passed to collect them by row index.
 */
export function readLayout(
  grid: Grid,
  options: ImportOptions,
  createRowSink: (width: number, names: string[]) => (cells: Cell[]) => void,
  malformedRows?: Map<number, Message>,
): Layout {
  if (grid.columns) {
    const addRow = createRowSink(
      grid.columns.length,
      grid.columns.map(({ name }) => name),
    )
    return readDeclaredLayout(grid.columns, grid.rows(), addRow)
  }
  const sample = sampleRows(grid, options.headerRow)
  if (sample.length === 0) throw new UserError('files.errors.empty')
  const { start, rowCount: headerRows } = findHeader(sample, options, grid.width !== undefined)
  const header = sample.slice(start, start + headerRows)
  const body = sample.slice(start + headerRows)
  if (body.length === 0) throw new UserError('files.errors.noRows')
  const width =
    grid.width ?? Math.max(...(headerRows ? header : [body[0]]).map(({ cells }) => cells.length))
  const names = joinHeader(header, width)

  const addRow = createRowSink(width, names)
  const checkLength = grid.width === undefined ? createRaggedRowCheck(names, body) : undefined
  const isInner = options.keepInnerRows ? undefined : createInnerRowPredicate(header)
  const innerLines: number[] = []
  const emptyColumns = new Set(names.flatMap((name, columnIndex) => (name ? [] : [columnIndex])))
  let rowCount = 0
  const processRow = (row: Row): void => {
    if (isInner?.(row)) return void innerLines.push(row.line)
    const lengthError = checkLength?.(row)
    if (lengthError) {
      if (!malformedRows) throw new UserError(lengthError.code, lengthError.values)
      malformedRows.set(rowCount, lengthError)
    }
    for (const columnIndex of emptyColumns) {
      if (columnIndex >= row.cells.length) break
      if (isFilled(row.cells[columnIndex])) emptyColumns.delete(columnIndex)
    }
    checkTableSize(++rowCount, width - emptyColumns.size)
    addRow(row.cells)
  }

  // Buffer the last rows, which may be a footer.
  const bufferedRows: Row[] = []
  const bufferSize = options.footerRows ?? (width > 5000 ? 2 : MAX_FOOTER_LENGTH)
  for (const row of grid.rows()) {
    if (row.line < body[0].line || !hasCells(row)) continue
    if (bufferedRows.push(row) > bufferSize) processRow(bufferedRows.shift() as Row)
  }
  const footerRows =
    options.footerRows ??
    countFooterRows(
      bufferedRows,
      body,
      names.filter(Boolean).length || width,
      options.dataChecks !== false,
    )
  const footer = bufferedRows.splice(Math.max(0, bufferedRows.length - footerRows))
  bufferedRows.forEach(processRow)
  if (rowCount === 0) throw new UserError('files.errors.noRows')

  const { namedColumns, notes } = nameColumns(
    names,
    (columnIndex) => !emptyColumns.has(columnIndex),
  )
  const layout = { namedColumns, rowCount, headerRow: sample[start].line, headerRows }
  const skipped = { titles: sample.slice(0, start), footer, innerLines }
  return { ...layout, notes: [...describeLayout(layout, skipped, options), ...notes] }
}

function describeLayout(
  { headerRow, headerRows }: Omit<Layout, 'notes'>,
  { titles, footer, innerLines }: { titles: Row[]; footer: Row[]; innerLines: number[] },
  options: ImportOptions,
): ImportNote[] {
  const notes: ImportNote[] = []
  const quoteRows = (rows: Row[]): string =>
    formatExamples(rows.map((row) => listNonEmptyTexts(row).join(' ')))
  if (titles.length > 0 && options.headerRow === undefined) {
    const note = createMessage('files.notes.titles', {
      line: headerRow,
      examples: quoteRows(titles),
    })
    notes.push({ ...note, reverse: { headerRow: titles[0].line } })
  }
  if (headerRows !== 1 && options.headerRows === undefined) {
    const code = headerRows === 0 ? 'files.notes.noHeader' : 'files.notes.joinedHeader'
    notes.push({ ...createMessage(code, { count: headerRows }), reverse: { headerRows: 1 } })
  }
  if (footer.length > 0) {
    const note = createMessage('files.notes.footer', {
      line: footer[0].line,
      examples: quoteRows(footer),
    })
    notes.push({ ...note, reverse: { footerRows: 0 } })
  }
  if (innerLines.length > 0) {
    const note = createMessage('files.notes.innerRows', {
      lines: formatQuotedList(innerLines.map(String)),
    })
    notes.push({ ...note, reverse: { keepInnerRows: true } })
  }
  return notes
}
