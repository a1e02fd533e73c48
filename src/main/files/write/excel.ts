// Excel workbooks. A string is always stored as text, so a user's text never runs as a formula.
import type { Workbook, Worksheet } from 'exceljs'
import {
  estimateTextWidth,
  removeInvalidXmlCharacters,
  type TextCell,
  type TextTable,
} from '#core/report/text-table'

const MAX_SHEET_NAME_LENGTH = 31
const MAX_CELL_LENGTH = 32_767
/** In Excel's unit, the width of a digit, which is about half an em. */
const COLUMN_WIDTH_RANGE = { min: 10, max: 70 }
const FONT = { name: 'Calibri', size: 11 }
const HEADER_ROW = 2
const LINE_HEIGHT_POINTS = 15

export async function createWorkbook(): Promise<Workbook> {
  const { default: excel } = await import('exceljs')
  const workbook = new excel.Workbook()
  workbook.creator = workbook.lastModifiedBy = 'Auscult'
  return workbook
}

export async function toWorkbookBytes(workbook: Workbook): Promise<Uint8Array> {
  return new Uint8Array(await workbook.xlsx.writeBuffer())
}

/** A name that Excel accepts, and that no sheet of `workbook` has yet. */
export function toSheetName(text: string, workbook: Workbook): string {
  const usedNames = ['history', ...workbook.worksheets.map(({ name }) => name.toLowerCase())]
  const sanitized = removeInvalidXmlCharacters(text).replace(/[\\/?*:[\]'\s]+/g, ' ')
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` (${count})` : ''
    const stem = sanitized.slice(0, MAX_SHEET_NAME_LENGTH - suffix.length).toWellFormed()
    const name = (stem.trim() || '_') + suffix
    if (!usedNames.includes(name.toLowerCase())) return name
  }
}

/** Excel would decode `_x0041_` to a character, unless its underscore is escaped likewise. */
export function toCellText(text: string): string {
  return removeInvalidXmlCharacters(text)
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .slice(0, MAX_CELL_LENGTH)
}

/** A sheet for each table, laid out as a three-line table. */
export async function writeTablesWorkbook(tables: readonly TextTable[]): Promise<Uint8Array> {
  const workbook = await createWorkbook()
  for (const table of tables) {
    const name = toSheetName(`${table.label} ${table.title}`.trim(), workbook)
    const views = [{ state: 'frozen' as const, ySplit: HEADER_ROW, showGridLines: false }]
    const pageSetup = { fitToPage: true, fitToHeight: 0 }
    fillSheet(workbook.addWorksheet(name, { views, pageSetup }), table)
  }
  return toWorkbookBytes(workbook)
}

function fillSheet(sheet: Worksheet, { label, title, columns, rows, notes }: TextTable): void {
  sheet.addRow([toCellText(`${label} ${title}`.trim())]).font = { ...FONT, bold: true }
  const lines = [columns.map(({ label }): TextCell => ({ text: label })), ...rows]
  const widths = columns.map((_, column) =>
    lines.reduce((max, cells) => Math.max(max, measureCell(cells[column])), COLUMN_WIDTH_RANGE.min),
  )
  widths.forEach((width, column) => (sheet.getColumn(column + 1).width = width))
  for (const [index, cells] of lines.entries()) {
    const row = sheet.getRow(HEADER_ROW + index)
    for (const [column, cell] of cells.entries()) {
      const target = row.getCell(column + 1)
      const isNumber = cell.value !== undefined && !cell.mark
      target.value = isNumber ? cell.value : toCellText(formatCell(cell)) || null
      target.style = {
        numFmt: isNumber ? toNumberFormat(cell.text) : '@',
        font: { ...FONT, bold: index === 0 },
        alignment: {
          horizontal: columns[column].isNumeric ? 'center' : 'left',
          vertical: 'top',
          indent: Number(cell.isIndented ?? false),
          wrapText: true,
        },
        border: {
          ...(index === rows.length && { bottom: { style: 'medium' } }),
          ...(index === 0 && { top: { style: 'medium' }, bottom: { style: 'thin' } }),
        },
      }
    }
  }
  const headerLineCount = Math.max(...columns.map(({ label }) => label.split('\n').length))
  sheet.getRow(HEADER_ROW).height = LINE_HEIGHT_POINTS * headerLineCount + 4
  const totalWidth = widths.reduce((total, width) => total + width)
  for (const { mark, text } of notes) {
    const row = sheet.addRow([toCellText(`${mark} ${text}`.trim())])
    sheet.mergeCells(row.number, 1, row.number, columns.length)
    row.alignment = { wrapText: true, vertical: 'top' }
    // Excel does not fit a merged row to its text.
    row.height = LINE_HEIGHT_POINTS * Math.ceil((2.2 * estimateTextWidth(text)) / totalWidth)
  }
}

function formatCell({ text, mark, authorPrompt }: TextCell): string {
  return [text, mark, authorPrompt].filter(Boolean).join(' ')
}

function measureCell(cell: TextCell): number {
  const widths = formatCell(cell).split('\n').map(estimateTextWidth)
  return Math.min(COLUMN_WIDTH_RANGE.max, 2.2 * Math.max(...widths) + 3)
}

/** The format that shows a number as `text` does. */
function toNumberFormat(text: string): string {
  const decimals = /\.\d+/.exec(text)?.[0].replace(/\d/g, '0') ?? ''
  return `${text.includes(',') ? '#,##0' : '0'}${decimals}${text.endsWith('%') ? '%' : ''}`
}
