// Writes a model's formula sheets as an Excel workbook in which only the inputs can be edited.
import type { Cell as ExcelCell, Style, Worksheet } from 'exceljs'
import type { Cell, CellStyle, Sheet } from '#core/report/spreadsheet/sheet'
import { estimateTextWidth } from '#core/report/text-table'
import { createWorkbook, toCellText, toWorkbookBytes } from './write/excel'

/** In widths of a digit, which is about half an em. */
const FORM_WIDTHS = [32, 18, 28, 52]
const WORKINGS_WIDTHS = [44, 22, 22, 22, 22, 22]
const LINE_HEIGHT_POINTS = 16

const createFill = (argb: string): Style['fill'] => ({
  type: 'pattern',
  pattern: 'solid',
  fgColor: { argb },
})
const BASE_FONT = { name: 'Calibri', family: 2, size: 11 }
const THIN_LINE = { style: 'thin', color: { argb: 'FFB4BDC7' } } as const
const STYLES: Record<CellStyle, Partial<Style>> = {
  title: { font: { bold: true, size: 14 } },
  text: { font: { color: { argb: 'FF535F6B' } } },
  caution: { font: { bold: true, color: { argb: 'FFB3261E' } } },
  header: {
    font: { bold: true, color: { argb: 'FFFFFFFF' } },
    fill: createFill('FF0B6480'),
  },
  input: {
    fill: createFill('FFFFF9DB'),
    border: { top: THIN_LINE, bottom: THIN_LINE, left: THIN_LINE, right: THIN_LINE },
    protection: { locked: false },
  },
  result: { font: { bold: true, size: 14 } },
  check: { font: { color: { argb: 'FF8A5200' } } },
}

/** The first of `sheets` is the form. */
export async function writeFormulaWorkbook(sheets: Sheet[]): Promise<Uint8Array> {
  const workbook = await createWorkbook()
  workbook.calcProperties.fullCalcOnLoad = true
  for (const [index, { name, rows }] of sheets.entries()) {
    const isForm = index === 0
    const worksheet = workbook.addWorksheet(name, {
      views: [{ showGridLines: !isForm }],
      pageSetup: { fitToPage: true, fitToHeight: 0 },
    })
    worksheet.columns = (isForm ? FORM_WIDTHS : WORKINGS_WIDTHS).map((width) => ({ width }))
    rows.forEach((cells, rowIndex) => {
      cells.forEach((cell, column) =>
        writeCell(worksheet.getCell(rowIndex + 1, column + 1), cell, isForm),
      )
      if (isForm) extendLastCell(worksheet, rowIndex + 1, cells)
    })
    // Without a password, this only prevents accidents.
    await worksheet.protect('', { formatColumns: true, formatRows: true })
  }
  return toWorkbookBytes(workbook)
}

function writeCell(target: ExcelCell, cell: Cell, wrapText: boolean): void {
  const { value, formula, style, numberFormat, choices } = cell
  if (formula) target.value = { formula }
  else target.value = typeof value === 'string' ? toCellText(value) || null : value
  target.style = {
    alignment: { horizontal: 'left', vertical: 'middle', wrapText },
    numFmt: numberFormat,
    ...(style && STYLES[style]),
    font: { ...BASE_FONT, ...(style && STYLES[style].font) },
  }
  if (choices)
    target.dataValidation = {
      type: 'list',
      allowBlank: true,
      showErrorMessage: true,
      formulae: [choices],
    }
}

/** Merges a short row's last cell up to the form's right edge. */
function extendLastCell(worksheet: Worksheet, row: number, cells: Cell[]): void {
  const column = cells.length
  if (column === 0 || column >= FORM_WIDTHS.length) return
  worksheet.mergeCells(row, column, row, FORM_WIDTHS.length)
  // Excel does not fit a merged row to its text.
  const { value = '', style, longestResult } = cells[column - 1]
  const width = FORM_WIDTHS.slice(column - 1).reduce((total, next) => total + next)
  const scale = ((style && STYLES[style].font?.size) ?? BASE_FONT.size) / BASE_FONT.size
  const lineCounts = (longestResult ?? String(value))
    .split('\n')
    .map((line) => Math.max(1, Math.ceil((2.2 * scale * estimateTextWidth(line)) / width)))
  const lineCount = lineCounts.reduce((total, next) => total + next)
  worksheet.getRow(row).height = scale * LINE_HEIGHT_POINTS * lineCount
}
