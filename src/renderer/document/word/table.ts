// A three-line table: a rule above and below the heading row, and one under the last row.
import { Paragraph, Table, TableBorders, TableCell, TableRow } from 'docx'
import { estimateTextWidth, type TextCell, type TextTable } from '#core/report/text-table'
import {
  BEFORE_INTERVAL,
  CELL_PADDING,
  distributeWidths,
  INDENT,
  measureColumns,
  splitColumns,
  sumMinWidths,
} from './column-widths'
import { TABLE_FONT_POINTS } from './styles'
import { createLegend, createRuns } from './text'

const TWIPS_PER_POINT = 20
const THICK_RULE = { style: 'single', size: 12, color: '000000' } as const
const THIN_RULE = { ...THICK_RULE, size: 6 }
/** A table of no more rows stays on one page. */
const MAX_UNBROKEN_ROWS = 16
/** A longer table leaves at least this many rows on its first and last page. */
const MIN_ROWS_PER_PAGE = 3

type TextStyle = keyof typeof TABLE_FONT_POINTS

/** The table and its notes. One that is wider than `textWidth` twips continues in further tables. */
export function createWordTables(table: TextTable, textWidth: number): (Table | Paragraph)[] {
  const measured = measureColumns(table)
  const toEms = (style: TextStyle): number =>
    textWidth / (TABLE_FONT_POINTS[style] * TWIPS_PER_POINT)
  // Text wraps before numbers do.
  const unwrapped = measured.map((range, column) =>
    table.columns[column].isNumeric ? { ...range, min: range.max } : range,
  )
  const ranges = sumMinWidths(unwrapped) <= toEms('TableText') ? unwrapped : measured
  const style = sumMinWidths(ranges) <= toEms('TableText') ? 'TableText' : 'TableTextSmall'
  return splitColumns(ranges, toEms(style)).flatMap((columns, index, parts) => {
    const selectColumns = <Item>(items: Item[]): Item[] => columns.map((column) => items[column])
    const part = {
      ...table,
      columns: selectColumns(table.columns),
      rows: table.rows.map(selectColumns),
    }
    return [
      createTable(part, distributeWidths(selectColumns(ranges), toEms(style)), style),
      createLegend(index === parts.length - 1 ? table.notes : []),
    ]
  })
}

function createTable(
  { columns, rows, notes }: TextTable,
  widths: number[],
  style: TextStyle,
): Table {
  const toTwips = (ems: number): number =>
    Math.round(ems * TABLE_FONT_POINTS[style] * TWIPS_PER_POINT)
  const columnWidths = widths.map(toTwips)
  // Word would break inside an interval, so a cell that must wrap does so before it.
  const breakLines = (cell: TextCell, column: number): TextCell => {
    const { text, mark = '' } = cell
    const fits = estimateTextWidth(text + mark) <= widths[column] - 2 * CELL_PADDING + 0.01
    if (fits || !columns[column].isNumeric) return cell
    return { ...cell, text: text.split(BEFORE_INTERVAL).filter(Boolean).join('\n') }
  }
  const createRow = (cells: TextCell[], isHeader: boolean, keepNext: boolean): TableRow =>
    new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: cells.map((cell, column) => {
        const { isNumeric } = columns[column]
        const paragraph = new Paragraph({
          style,
          keepNext,
          alignment: isNumeric ? 'center' : undefined,
          indent: cell.isIndented ? { left: toTwips(INDENT) } : undefined,
          children: createCellRuns(breakLines(cell, column), isHeader, isNumeric),
        })
        return new TableCell({
          children: [paragraph],
          width: { size: columnWidths[column], type: 'dxa' },
          verticalAlign: isHeader ? 'bottom' : 'top',
          borders: isHeader ? { bottom: THIN_RULE } : undefined,
        })
      }),
    })
  const isKeptWithNext = (index: number): boolean => {
    if (index === rows.length - 1) return notes.length > 0
    const isNearEnd = index < MIN_ROWS_PER_PAGE - 1 || index >= rows.length - MIN_ROWS_PER_PAGE
    return rows.length <= MAX_UNBROKEN_ROWS || isNearEnd || !!rows[index + 1][0].isIndented
  }
  const header = columns.map(({ label }) => ({ text: label }))
  return new Table({
    layout: 'fixed',
    width: { size: columnWidths.reduce((total, width) => total + width), type: 'dxa' },
    columnWidths,
    margins: { left: toTwips(CELL_PADDING), right: toTwips(CELL_PADDING) },
    borders: { ...TableBorders.NONE, top: THICK_RULE, bottom: THICK_RULE },
    rows: [
      createRow(header, true, true),
      ...rows.map((cells, index) => createRow(cells, false, isKeptWithNext(index))),
    ],
  })
}

function createCellRuns(
  { text, mark, authorPrompt }: TextCell,
  isHeader: boolean,
  isNumeric: boolean,
): ReturnType<typeof createRuns> {
  const unbroken = isNumeric && !isHeader ? text.replace(/ (?!\()/g, '\u00a0') : text
  return [
    ...createRuns(text && authorPrompt ? `${unbroken} ` : unbroken, isHeader ? { bold: true } : {}),
    ...(mark ? createRuns(mark, { superScript: true }) : []),
    ...(authorPrompt ? createRuns(authorPrompt, { style: 'AuthorPrompt' }) : []),
  ]
}
