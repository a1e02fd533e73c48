// The formats that SheetJS parses: .xls of every version, .xlsb, .ods and XML spreadsheets.
import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { checkTableSize } from '#core/import/limits'
import type { Cell } from '#core/import/raw-cells'
import type { BiffHeader } from './biff'
import { detectEncoding } from './decode'
import { BUILT_IN_FORMATS, createNumberReaderLookup } from './number-formats'
import { ERROR_TEXTS, Sheet, type Workbook } from './sheet'

interface ParseOptions {
  maxRowCount?: number
  /** Given for an .xls. */
  biff?: BiffHeader
  requestedEncoding?: string
}

const NON_ASCII = /[\x80-\xff]/

/** SheetJS drops an XML spreadsheet's formula that has no result, so each is given this text. */
const UNCALCULATED_MARKER = '#UNCALCULATED'
const UNCALCULATED_FORMULA =
  /(<((?:\w+:)?Cell)\s(?=[^<]*?Formula=)(?:[^<>"]|"[^<"]*")*?)(?:\/>|>\s*(?:<(?:\w+:)?Data[^<>]*"Number"\s*(?:\/>|><\/(?:\w+:)?Data>)\s*)?<\/\2>)/g

const markUncalculatedFormulas = (xml: string): string =>
  xml.replace(UNCALCULATED_FORMULA, `$1><Data ss:Type="String">${UNCALCULATED_MARKER}</Data></$2>`)

const isUncalculated = (cell?: CellObject): boolean => cell?.v === UNCALCULATED_MARKER

const listSheetRows = (worksheet?: WorkSheet): (CellObject | undefined)[][] =>
  worksheet?.['!data'] ?? []

/** The non-ASCII texts of a workbook whose bytes SheetJS has read as Latin-1. */
function collectTextBytes({ SheetNames, Sheets }: WorkBook): Buffer {
  const values = SheetNames.flatMap((name) => listSheetRows(Sheets[name]).flat()).map(
    (cell) => cell?.v,
  )
  const texts = [...new Set([...SheetNames, ...values])].filter(
    (value) => typeof value === 'string' && NON_ASCII.test(value),
  )
  return Buffer.from(texts.join('\n'), 'latin1')
}

/** In an .xlsb, a built-in East Asian format comes without a pattern, only with its text. */
function getFormat({ z: pattern, w: text = '' }: CellObject): string {
  if (pattern !== undefined) return String(pattern)
  return /^\d+\/\d+\/\d+$/.test(text) ? 'm/d/yy' : /^\d+:\d+:\d+$/.test(text) ? 'h:mm:ss' : ''
}

function parseBook(content: Buffer | string, maxRowCount?: number): WorkBook {
  // SheetJS resolves an .xls's format ids in a global table, to which it adds each file's formats.
  const previousFormats = { ...SSF.get_table() }
  SSF.load_table(BUILT_IN_FORMATS)
  try {
    return read(typeof content === 'string' ? markUncalculatedFormulas(content) : content, {
      type: typeof content === 'string' ? 'string' : 'buffer',
      dense: true,
      raw: true,
      cellNF: true,
      cellHTML: false,
      cellFormula: false,
      sheetRows: maxRowCount,
    })
  } finally {
    for (const id of Object.keys(SSF.get_table())) Reflect.deleteProperty(SSF.get_table(), id)
    SSF.load_table(previousFormats)
  }
}

export function openWithSheetJs(
  content: Buffer | string,
  { maxRowCount, biff, requestedEncoding }: ParseOptions = {},
): Workbook {
  const book = parseBook(content, maxRowCount)
  const textBytes = biff?.hasByteStrings ? collectTextBytes(book) : undefined
  const encoding = textBytes?.length
    ? detectEncoding(textBytes, requestedEncoding ?? biff?.encoding)
    : undefined
  const decoder = new TextDecoder(encoding)
  // Not fatal: these formats cut a text at 255 bytes, even inside a character.
  const decodeText = (text: string): string =>
    encoding ? decoder.decode(Buffer.from(text, 'latin1')) : text
  const getNumberReader = createNumberReaderLookup(Boolean(book.Workbook?.WBProps?.date1904))

  function toCell(cell: CellObject | undefined): Cell {
    if (isUncalculated(cell)) return ''
    if (cell?.t === 'e') return ERROR_TEXTS[Number(cell.v)] ?? '#N/A'
    if (cell?.v === undefined || cell.v === null || cell.t === 'z') return ''
    if (cell.t === 'b') return cell.v ? 'TRUE' : 'FALSE'
    if (typeof cell.v !== 'number') return decodeText(String(cell.v))
    return getNumberReader(getFormat(cell))(cell.v)
  }

  function readSheet(index: number): Sheet {
    const worksheet = book.Sheets[book.SheetNames[index]] ?? {}
    const rows = listSheetRows(worksheet)
    const sheet = new Sheet()
    rows.forEach((cells = [], rowIndex) => {
      checkTableSize(0, cells.length)
      cells.forEach((cell, column) => {
        if (isUncalculated(cell)) sheet.addUncalculatedFormula(column)
      })
      sheet.addRow(rowIndex + 1, Array.from(cells, toCell), worksheet['!rows']?.[rowIndex]?.hidden)
    })
    for (const merge of worksheet['!merges'] ?? []) sheet.merges.push(merge)
    sheet.isComplete = !worksheet['!fullref'] && rows.length !== maxRowCount
    return sheet
  }

  const sheets = book.SheetNames.map((name, index) => ({
    name: decodeText(name),
    isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
  }))
  return { sheets, readSheet, encoding }
}
