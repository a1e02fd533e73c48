// The tables of an HTML file, each as a sheet. Tokens are consumed without building a tree.
import { Tokenizer, TokenizerMode, type Token } from 'parse5'
import { checkTableSize, LIMITS } from '#core/import/limits'
import { UserError } from '#core/base/messages'
import { setCell, Sheet, type Workbook } from './sheet'

/** The HTML standard's maximum. */
const MAX_COLUMN_SPAN = 1000
/** Bounds the grid positions that spans cover, which cost time but no input. */
const MAX_SPANNED_CELLS = LIMITS.cells / 10
const RAW_TEXT_TAGS = new Set(['script', 'style', 'title', 'xml'])
const LINE_BREAK_TAGS = new Set(['br', 'p', 'div', 'li'])
const ROW_GROUP_TAGS = new Set(['thead', 'tbody', 'tfoot'])
/** An unescaped `<` that starts a text such as `<LOD`, which a browser would drop as a tag. */
const LITERAL_LESS_THAN = /<(?=[a-z][^<>"'=]*<)/gi

const getAttribute = ({ attrs }: Token.TagToken, name: string): string =>
  attrs.find((attribute) => attribute.name === name)?.value ?? ''

class TableBuilder {
  readonly sheet = new Sheet()
  /** Undefined outside a row. */
  cells?: string[]
  /** Undefined outside a cell. */
  text?: string
  lastCharacter = ''
  private line = 0
  private isHidden = false
  private column = 0
  private nextColumn = 0
  /** By column index, the merge that last covered it. */
  private spans: Sheet['merges'] = []

  startRow(isHidden = false): void {
    this.endRow()
    this.cells = []
    this.isHidden = isHidden
    this.nextColumn = 0
    this.line++
  }

  /** Returns the count of grid positions that were skipped or covered, besides the cell's own. */
  startCell(tag: Token.TagToken): number {
    this.endCell()
    if (!this.cells) this.startRow()
    const row = this.line - 1
    const firstColumn = this.nextColumn
    for (this.column = firstColumn; this.spans[this.column]?.e.r >= row;) this.column++
    const getSpan = (name: string): number => Math.max(1, parseInt(getAttribute(tag, name)) || 1)
    this.nextColumn = this.column + Math.min(getSpan('colspan'), MAX_COLUMN_SPAN)
    checkTableSize(0, this.nextColumn)
    const rowSpan = getSpan('rowspan')
    if (rowSpan > 1) {
      const merge = {
        s: { r: row, c: this.column },
        e: { r: row + rowSpan - 1, c: this.nextColumn - 1 },
      }
      this.sheet.merges.push(merge)
      for (let column = this.column; column < this.nextColumn; column++) this.spans[column] = merge
    }
    this.text = this.lastCharacter = ''
    return this.nextColumn - firstColumn - 1
  }

  appendText(text: string): void {
    if (this.text !== undefined) this.text += text
    this.lastCharacter = text.slice(-1)
  }

  endCell(): void {
    const text = this.text?.replace(/[ \n]+/g, (spaces) => (spaces.includes('\n') ? '\n' : ' '))
    if (this.cells && text !== undefined) setCell(this.cells, this.column, text.trim())
    this.text = undefined
  }

  endRow(): void {
    this.endCell()
    if (this.cells) this.sheet.addRow(this.line, this.cells, this.isHidden)
    this.cells = undefined
  }

  /** A row span does not reach beyond its row group. */
  endRowGroup(): void {
    this.endRow()
    this.spans.forEach(({ e: last }) => (last.r = Math.min(last.r, this.line - 1)))
    this.spans = []
  }
}

class DocumentParser {
  readonly sheets: Sheet[] = []
  readonly openTables: TableBuilder[] = []
  readonly tokenizer: Tokenizer
  private spannedCellCount = 0
  private isRawText = false

  constructor() {
    const appendText = (text: string): void => {
      if (!this.isRawText) this.openTables.at(-1)?.appendText(text)
    }
    const ignoreToken = (): void => {}
    this.tokenizer = new Tokenizer(
      {},
      {
        onStartTag: (tag) => this.startTag(tag),
        onEndTag: ({ tagName }) => this.endTag(tagName),
        onCharacter: ({ chars }) => appendText(chars),
        onWhitespaceCharacter: () => appendText(' '),
        onNullCharacter: ignoreToken,
        onComment: ignoreToken,
        onDoctype: ignoreToken,
        onEof: ignoreToken,
      },
    )
  }

  private startTag(tag: Token.TagToken): void {
    const { tagName } = tag
    const table = this.openTables.at(-1)
    if (RAW_TEXT_TAGS.has(tagName) && !tag.selfClosing) {
      this.isRawText = true
      this.tokenizer.state = TokenizerMode.RAWTEXT
    } else if (tagName === 'table') {
      // Only a cell can contain a table.
      if (table?.text === undefined) this.endTable()
      this.openTables.push(new TableBuilder())
    } else if (table && (tagName === 'td' || tagName === 'th')) {
      if ((this.spannedCellCount += table.startCell(tag)) > MAX_SPANNED_CELLS)
        throw new UserError('files.errors.damagedWorkbook')
    } else if (tagName === 'tr')
      table?.startRow(/display\s*:\s*none/i.test(getAttribute(tag, 'style')))
    else if (ROW_GROUP_TAGS.has(tagName)) table?.endRowGroup()
    else if (LINE_BREAK_TAGS.has(tagName)) table?.appendText('\n')
    // Flattened, 10<sup>9</sup> would be 109.
    else if (tagName === 'sup' && /\d/.test(table?.lastCharacter ?? '')) table?.appendText('^')
  }

  private endTag(tagName: string): void {
    const table = this.openTables.at(-1)
    this.isRawText = false
    if (tagName === 'td' || tagName === 'th') table?.endCell()
    else if (tagName === 'tr') table?.endRow()
    else if (tagName === 'table') this.endTable()
    else if (tagName === 'body' || tagName === 'html') this.endAllTables()
    else if (ROW_GROUP_TAGS.has(tagName)) table?.endRowGroup()
    else if (LINE_BREAK_TAGS.has(tagName)) table?.appendText('\n')
  }

  endAllTables(): void {
    while (this.openTables.length > 0) this.endTable()
  }

  private endTable(): void {
    const table = this.openTables.pop()
    if (!table) return
    table.endRow()
    const { sheet } = table
    const parent = this.openTables.at(-1)
    // A nested table of one row or column only lays out the text of its parent's cell.
    if (parent && (sheet.rows.length < 2 || sheet.width < 2))
      return parent.appendText(`\n${sheet.rows.map(({ cells }) => cells.join(' ')).join('\n')}\n`)
    const previous = this.sheets.at(-1)
    // Grids with a fixed header export it as a table of its own.
    if (previous?.rows.length === 1 && previous.width === sheet.width && sheet.width > 1)
      appendSheet(previous, sheet)
    else this.sheets.push(sheet)
  }
}

function appendSheet(target: Sheet, { rows, hiddenLines, merges }: Sheet): void {
  const offset = target.rows[0].line
  for (const { line, cells } of rows) target.addRow(line + offset, cells, hiddenLines.has(line))
  for (const { s: first, e: last } of merges)
    target.merges.push({ s: { ...first, r: first.r + offset }, e: { ...last, r: last.r + offset } })
}

export function openHtmlTables(html: string): Workbook {
  const parser = new DocumentParser()
  parser.tokenizer.write(html.replace(LITERAL_LESS_THAN, '&lt;'), true)
  // A file that ends inside a row was cut short.
  if (parser.openTables.at(-1)?.cells) throw new UserError('files.errors.damagedWorkbook')
  parser.endAllTables()
  const { sheets } = parser
  return {
    sheets: sheets.map((_, index) => ({ name: `Sheet${index + 1}`, isHidden: false })),
    readSheet: (index) => sheets[index],
  }
}
