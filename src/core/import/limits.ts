import { UserError } from '../base/messages'

export const MEGABYTE = 1_000_000

export const LIMITS = {
  rows: 1_000_000,
  columns: 110_000,
  cells: 100_000_000,
  /** Of a text file, after unpacking if it is gzipped. */
  textMegabytes: 1000,
  /** Of a workbook after unpacking. It is held in memory whole, at several times this size. */
  workbookMegabytes: 250,
}

/** Titles, names and a footer: what a count of lines allows for, before it refuses a file unread. */
export const MAX_NON_DATA_ROWS = 20

export function checkUnpackedSize(byteCount: number): void {
  if (byteCount > LIMITS.textMegabytes * MEGABYTE)
    throw new UserError('files.errors.textTooLarge', { limit: LIMITS.textMegabytes })
}

export function checkTableSize(rows: number, columns: number): void {
  if (columns > LIMITS.columns) throw new UserError('files.errors.tooManyColumns', { columns })
  if (rows > LIMITS.rows) throw new UserError('files.errors.tooManyRows')
  if (rows * columns > LIMITS.cells) throw new UserError('files.errors.tooManyCells', { columns })
}
