// Reads one sheet of an .xlsx as a stream, so that its XML is never in memory whole.
import { utils } from '@e965/xlsx'
import { formatDateText } from '#core/import/date-text'
import type { Cell } from '#core/import/raw-cells'
import type { NumberReader } from './number-formats'
import { ERROR_TEXTS, setCell, Sheet } from './sheet'
import { isXmlTrue, XmlScanner } from './xml-scanner'

export interface SheetContext {
  sharedStrings: string[]
  /** By style index. */
  numberReaders: NumberReader[]
  readGeneralNumber: NumberReader
  /** Whether the writer asks Excel to calculate every formula when the file opens. */
  isCalculatedOnLoad: boolean
}

/** The index of column ZZZ. */
const MAX_COLUMN_INDEX = 18_277
const MILLISECONDS_PER_DAY = 86_400_000

/** Decodes escapes such as `_x000D_`, and normalizes line endings. */
export function unescapeString(text: string): string {
  if (!text.includes('_x') && !text.includes('\r')) return text
  return text
    .replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\r\n', '\n')
}

/** Concatenates the runs of a shared or inline string, except its phonetic runs. */
export class StringItemReader {
  private text = ''
  private isPhonetic = false

  visitTag(tag: XmlScanner): void {
    if (tag.name === 'rPh') this.isPhonetic = !tag.isEnd
    else if (tag.name === 't' && !this.isPhonetic) this.text += tag.getText()
  }

  takeText(): string {
    const { text } = this
    this.text = ''
    return unescapeString(text)
  }
}

/** Rows that hold a number. Others may be only formatted, or filled with empty text. */
export function countNumberRows(xml: string): number {
  const numberCell = /<c(?: [rs]="\w+"| t="n"){0,3}><v>[^<]/g
  let count = 0
  while (numberCell.test(xml)) {
    const rowEnd = xml.indexOf('</row>', numberCell.lastIndex)
    if (rowEnd < 0) break
    numberCell.lastIndex = rowEnd
    count++
  }
  return count
}

/** The 0-based column index of a reference such as `AB12`. */
function parseColumnIndex(reference: string): number {
  let column = 0
  for (let index = 0, letter; (letter = reference.charCodeAt(index) - 64) > 0; index++)
    column = column * 26 + (letter % 32)
  return column - 1
}

function parseIsoDate(text: string): string {
  const time = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text)
  return /^\d{4}-/.test(text) && time ? formatDateText(time / MILLISECONDS_PER_DAY) : text
}

class SheetParser {
  readonly sheet = new Sheet()
  private readonly context: SheetContext
  private readonly maxRowCount: number
  private readonly inlineString = new StringItemReader()
  private line = 0
  private isHidden = false
  private cells: Cell[] = []
  private column = -1
  private type = 'n'
  private style = 0
  private value = ''
  private hasFormula = false
  /** The positions of the formulas whose result is 0, until a formula has another result. */
  private placeholders: { line: number; column: number }[] | null

  constructor(context: SheetContext, maxRowCount: number) {
    this.context = context
    this.maxRowCount = maxRowCount
    this.placeholders = context.isCalculatedOnLoad ? [] : null
  }

  parseFragment(xml: string): void {
    const { sheet } = this
    // After `maxRowCount`, only the row count and the merges, which follow the rows, are needed.
    if (!sheet.isComplete) {
      sheet.omittedRowCount += countNumberRows(xml)
      if (!xml.includes('mergeCell')) return
    }
    for (const tag = new XmlScanner(xml); tag.readTag();) {
      if (tag.name === 'mergeCell') {
        if (tag.isStart) sheet.merges.push(utils.decode_range(tag.getAttribute('ref') ?? ''))
      } else if (sheet.isComplete) this.visitTag(tag)
    }
  }

  /** Libraries that cannot calculate, such as XlsxWriter, save 0 as every formula's result. */
  finishSheet(): Sheet {
    const { sheet, placeholders } = this
    if (!placeholders?.length) return sheet
    const cellsByLine = new Map(sheet.rows.map(({ line, cells }) => [line, cells]))
    for (const { line, column } of placeholders) {
      setCell(cellsByLine.get(line) ?? [], column, '')
      sheet.addUncalculatedFormula(column)
    }
    return sheet
  }

  private visitTag(tag: XmlScanner): void {
    switch (tag.name) {
      case 'c':
        if (tag.isStart) this.startCell(tag)
        if (tag.isEnd) this.endCell()
        break
      case 'v':
        if (tag.isStart) this.value = tag.getText()
        break
      case 'f':
        this.hasFormula = true
        break
      case 'row':
        if (tag.isStart) this.startRow(tag)
        // The copy has no spare capacity.
        else this.sheet.addRow(this.line, this.cells.slice(), this.isHidden)
        break
      default:
        this.inlineString.visitTag(tag)
    }
  }

  private startRow(tag: XmlScanner): void {
    this.line = Number(tag.getAttribute('r') ?? this.line + 1)
    if (!Number.isInteger(this.line) || this.line < 1) throw new Error('Invalid row number.')
    this.isHidden = tag.getBooleanAttribute('hidden')
    this.cells = []
    this.column = -1
    if (this.line > this.maxRowCount) this.sheet.isComplete = false
  }

  private startCell(tag: XmlScanner): void {
    const reference = tag.getAttribute('r')
    this.column = reference ? parseColumnIndex(reference) : this.column + 1
    if (this.column < 0 || this.column > MAX_COLUMN_INDEX) throw new Error('Invalid column index.')
    this.type = tag.getAttribute('t') ?? 'n'
    this.style = Number(tag.getAttribute('s') ?? 0)
    this.value = ''
    this.hasFormula = false
  }

  private endCell(): void {
    const cell = this.readCell()
    if (this.hasFormula) {
      // A formula whose result is the empty string has the type `str`.
      if (cell === '' && this.type !== 'str') this.sheet.addUncalculatedFormula(this.column)
      else if (this.value === '0') this.placeholders?.push({ line: this.line, column: this.column })
      else this.placeholders = null
    }
    if (cell !== '') setCell(this.cells, this.column, cell)
  }

  private readCell(): Cell {
    const { value, context } = this
    if (this.type === 'inlineStr') return this.inlineString.takeText()
    if (value === '') return ''
    switch (this.type) {
      case 'n':
        return (context.numberReaders[this.style] ?? context.readGeneralNumber)(parseFloat(value))
      case 's': {
        const text = context.sharedStrings[Number(value)]
        if (text === undefined) throw new Error('A shared string index is out of range.')
        return text
      }
      case 'b':
        return isXmlTrue(value) ? 'TRUE' : 'FALSE'
      case 'd':
        return parseIsoDate(value)
      case 'e':
        return Object.values(ERROR_TEXTS).includes(value) ? value : '#N/A'
      default:
        return unescapeString(value)
    }
  }
}

export async function readXlsxSheet(
  fragments: AsyncIterable<string>,
  context: SheetContext,
  maxRowCount = Infinity,
): Promise<Sheet> {
  const parser = new SheetParser(context, maxRowCount)
  for await (const fragment of fragments) parser.parseFragment(fragment)
  return parser.finishSheet()
}
