// Cells as they were written, in nine bytes each. A plain number is kept as its value and its
// shape, from which its text follows; any other text is kept once per column, as a word.
import { POWERS_OF_TEN } from '../numerics/powers-of-ten'
import type { DecimalSeparatorCounts } from './decimal-separator'
import { StringPool } from './string-pool'

/** A number comes from a typed workbook cell, to which no decimal mark applies. */
export type Cell = string | number

export interface RawColumn {
  /** A number, or an index into `words`. */
  values: Float64Array
  /** Below COMMA, the count of decimals after a point; from there, after a comma. */
  shapes: Uint8Array
  words: string[]
  /** How many cells hold each word. */
  counts: number[]
}

export const COMMA = 16
/** Has a point, and an exponent or more digits than a number keeps. */
export const LONG = 32
export const TYPED = 33
export const BLANK = 34
export const WORD = 35

const EXACT_DIGITS = 15
const LONG_NUMBER = /^-?\d+\.(?:\d{4,}|\d+[eE][+-]?\d+)$/
const ZERO = 0x30
const POINT_CODE = 0x2e
const COMMA_CODE = 0x2c
const MINUS_CODE = 0x2d

/** Puts a plain number's value at `index` and returns its shape, or WORD. Runs for every cell. */
function scanNumber(text: string, values: Float64Array, index: number): number {
  const { length } = text
  let start = 0
  let firstDigit = 0
  let digits = 0
  let separatorIndex = length
  let isComma = false
  let i = 0
  // Each character is fetched once, which is most of the cost.
  for (; i < length; i++) {
    const code = text.charCodeAt(i)
    if (i === start) firstDigit = code - ZERO
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO)
    else if (separatorIndex === length && (code === POINT_CODE || code === COMMA_CODE)) {
      separatorIndex = i
      isComma = code === COMMA_CODE
    } else if (i === 0 && code === MINUS_CODE) start = 1
    else break
  }
  if (separatorIndex === start || i === start || separatorIndex === length - 1) return WORD
  if (separatorIndex > start + 1 && firstDigit === 0) return WORD
  const decimals = separatorIndex === length ? 0 : length - separatorIndex - 1
  if (i < length || separatorIndex - start + decimals > EXACT_DIGITS) {
    if (separatorIndex === length || !LONG_NUMBER.test(text)) return WORD
    values[index] = Number(text)
    // 1.10101E+17 may be an identifier that a spreadsheet has rounded.
    return Math.abs(values[index]) < 1e11 ? LONG : WORD
  }
  // Both operands are exact, so the quotient is the correctly rounded value.
  values[index] = (start ? -digits : digits) / POWERS_OF_TEN[decimals]
  return isComma ? COMMA + decimals : decimals
}

/** As `scanNumber`, for any cell. */
export function scanCell(cell: Cell, values: Float64Array, index: number): number {
  if (typeof cell === 'number') {
    values[index] = cell
    return TYPED
  }
  if (cell === '') return BLANK
  const shape = scanNumber(cell, values, index)
  if (shape !== WORD) return shape
  const trimmed = cell.trim()
  return trimmed.length < cell.length ? scanNumber(trimmed, values, index) : WORD
}

/** Whether the mark may as well separate thousands, as in 1.234 and 250,000. */
export function isPossibleThousandsGroup(value: number, shape: number): boolean {
  return (shape === 3 || shape === COMMA + 3) && Math.abs(value) >= 1 && Math.abs(value) < 1000
}

export function formatRawNumber(value: number, shape: number): string {
  if (shape >= LONG) return String(value)
  const text = (Object.is(value, -0) ? '-' : '') + value.toFixed(shape % COMMA)
  return shape < COMMA ? text : text.replace('.', ',')
}

export function countSeparator(
  separatorCounts: DecimalSeparatorCounts,
  value: number,
  shape: number,
): void {
  if (shape === 0 || shape > LONG || isPossibleThousandsGroup(value, shape)) return
  if (shape < COMMA || shape === LONG) separatorCounts.pointCount++
  else separatorCounts.commaCount++
}

const scanned = new Float64Array(1)

/** Adds the cells' decimal separators to `separatorCounts`. */
export function countSeparators(
  separatorCounts: DecimalSeparatorCounts,
  cells: readonly Cell[],
): void {
  for (const cell of cells) {
    const shape = scanCell(cell, scanned, 0)
    countSeparator(separatorCounts, scanned[0], shape)
  }
}

export function toRawColumn(cells: readonly Cell[]): RawColumn {
  const values = new Float64Array(cells.length)
  const shapes = new Uint8Array(cells.length)
  const pool = new StringPool()
  for (let row = 0; row < cells.length; row++) {
    shapes[row] = scanCell(cells[row], values, row)
    if (shapes[row] === WORD) values[row] = pool.add(cells[row] as string)
  }
  return { values, shapes, words: pool.words, counts: pool.counts }
}
