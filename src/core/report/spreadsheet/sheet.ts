// A worksheet of values and formulas, as plain data. A user's text is only ever a cell's value.

export type CellStyle = 'title' | 'text' | 'caution' | 'header' | 'input' | 'result' | 'check'

export interface Cell {
  value?: string | number
  /** Without the leading "=". */
  formula?: string
  style?: CellStyle
  numberFormat?: string
  /** The longest text that `formula` can give, which sets the row's height. */
  longestResult?: string
  /** The range that holds the values which an input offers. */
  choices?: string
}

export type CellContent = Cell | string | number

/** Rows and columns count from 1, as in a spreadsheet. */
export class Sheet {
  readonly name: string
  readonly rows: Cell[][] = []

  /** `name` must not contain an apostrophe. */
  constructor(name: string) {
    this.name = name
  }

  get nextRow(): number {
    return this.rows.length + 1
  }

  /** Returns the row's number. */
  addRow(...contents: CellContent[]): number {
    return this.rows.push(
      contents.map((content) => (typeof content === 'object' ? content : { value: content })),
    )
  }

  /** Starts a table after an empty row. */
  addHeader(...labels: string[]): void {
    if (this.rows.length > 0) this.addRow()
    this.addRow(...labels.map((value): Cell => ({ value, style: 'header' })))
  }

  /** Adds a labelled formula, and returns its cell. */
  addFormula(label: string | number, formula: string): string {
    return toCell(this.addRow(label, { formula }), 2)
  }

  /** `reference` as another sheet writes it. */
  qualify(reference: string): string {
    return `'${this.name}'!${reference}`
  }
}

export function toCell(row: number, column: number): string {
  return `$${toColumnLetters(column)}$${row}`
}

export function toColumnRange(column: number, firstRow: number, rowCount: number): string {
  return `${toCell(firstRow, column)}:${toCell(firstRow + rowCount - 1, column)}`
}

/** At full precision, and safe beside any operator. */
export function toLiteral(value: number): string {
  const text = String(value).toUpperCase()
  return value < 0 ? `(${text})` : text
}

function toColumnLetters(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + ((column - 1) % 26))
  return column > 26 ? toColumnLetters(Math.floor((column - 1) / 26)) + letter : letter
}
