// A file's rows before it is known which of them are titles, names, patients or footers.
import { parseDate } from './date-text'
import { isMissingCode, isPlaceholder } from './missing-codes'
import { parseNumber } from './number-text'
import { normalizeCellText } from './text-normalization'
import type { Cell } from './raw-cells'

export interface Row {
  /** The line of a text file or the row of a sheet, from 1. */
  line: number
  cells: Cell[]
}

export const getCellText = (cell: Cell | undefined): string => normalizeCellText(String(cell ?? ''))

export const isFilled = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' || (cell !== undefined && cell.trim() !== '')

/** Only this many leading columns are used to classify a row. */
export const MAX_SAMPLED_COLUMNS = 200

export function listNonEmptyTexts({ cells }: Row): string[] {
  const first = Math.max(0, cells.findIndex(isFilled))
  return cells
    .slice(first, first + MAX_SAMPLED_COLUMNS)
    .filter(isFilled)
    .map(getCellText)
}

/** The modal cell count. */
export function findModalRowLength(rows: Row[]): number {
  const groupsByWidth = [...Map.groupBy(rows, ({ cells }) => cells.length)]
  return groupsByWidth.sort((a, b) => b[1].length - a[1].length)[0][0]
}

/** A `value` is a number or a date; a `word` is any other non-missing text. */
export function classifyCell(cell: Cell | undefined): 'nothing' | 'value' | 'word' {
  if (typeof cell === 'number') return 'value'
  const text = getCellText(cell)
  if (text === '' || isMissingCode(text) || isPlaceholder(text)) return 'nothing'
  return parseNumber(text) || parseDate(text) ? 'value' : 'word'
}
