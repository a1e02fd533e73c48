// Column widths at which no word or number breaks. Widths are in ems.
import { estimateTextWidth, type TextTable } from '#core/report/text-table'
import { sum } from '#core/numerics/vectors'
import { findMax } from '../../charts/text'

export const CELL_PADDING = 0.45
export const INDENT = 1
/** A longer word, such as a hash, may break. */
const MAX_WORD_WIDTH = 14
/** A text column is not squeezed below this while its text is wider. */
const MIN_TEXT_WIDTH = 9
const MAX_TEXT_WIDTH = 45

export interface WidthRange {
  min: number
  max: number
}

/** A number's cell may break only before its interval. */
export const BEFORE_INTERVAL = /\n| (?=\()|(?=（)/
const BETWEEN_WORDS = /\s|(?=[（\p{Script=Han}])/u

export function measureColumns({ columns, rows }: TextTable): WidthRange[] {
  const measureLongest = (text: string, separator: RegExp): number =>
    findMax(text.split(separator).map(estimateTextWidth))
  return columns.map(({ label, isNumeric }, column) => {
    const measureCells = (separator: RegExp): number =>
      findMax(
        rows.map((row) => {
          const { text, mark = '', authorPrompt = '', isIndented } = row[column]
          return measureLongest(text + mark + authorPrompt, separator) + (isIndented ? INDENT : 0)
        }),
      )
    // Headings are bold, and a short Chinese term stays on one line.
    const labelWidth = 1.08 * measureLongest(label, /\n/)
    const labelWordWidth = Math.max(
      1.08 * measureLongest(label, BETWEEN_WORDS),
      Math.min(labelWidth, 4.4),
    )
    const lineWidth = Math.min(MAX_TEXT_WIDTH, measureCells(/\n/))
    const wordWidth = isNumeric
      ? measureCells(BEFORE_INTERVAL)
      : Math.max(measureCells(BETWEEN_WORDS), Math.min(lineWidth, MIN_TEXT_WIDTH))
    const min = Math.min(MAX_WORD_WIDTH, Math.max(labelWordWidth, wordWidth))
    const max = Math.max(min, lineWidth, Math.min(labelWidth, MIN_TEXT_WIDTH))
    return { min: min + 2 * CELL_PADDING, max: max + 2 * CELL_PADDING }
  })
}

export function sumMinWidths(ranges: readonly WidthRange[]): number {
  return sum(ranges.map(({ min }) => min))
}

/** Fills `totalWidth`. The columns that need least to fit on one line get it first. */
export function distributeWidths(ranges: readonly WidthRange[], totalWidth: number): number[] {
  const widths = ranges.map(({ min }) => min)
  const getShortfall = (column: number): number => ranges[column].max - ranges[column].min
  const order = [...ranges.keys()].sort((a, b) => getShortfall(a) - getShortfall(b))
  for (const [rank, column] of order.entries()) {
    const spareWidth = Math.max(0, totalWidth - sum(widths))
    widths[column] += Math.min(getShortfall(column), spareWidth / (order.length - rank))
  }
  const scale = totalWidth / sum(widths)
  return widths.map((width) => width * scale)
}

/** Column indexes of each part of a table that is too wide. Every part repeats the first column. */
export function splitColumns(ranges: readonly WidthRange[], totalWidth: number): number[][] {
  const parts = [[0]]
  for (let column = 1; column < ranges.length; column++) {
    const part = parts[parts.length - 1]
    const width = sumMinWidths([...part, column].map((index) => ranges[index]))
    if (width > totalWidth && part.length > 1) parts.push([0, column])
    else part.push(column)
  }
  return parts
}
