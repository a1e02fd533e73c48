// What each workbook format is parsed into.
import type { Range } from '@e965/xlsx'
import { checkTableSize, LIMITS, MAX_NON_DATA_ROWS } from '#core/import/limits'
import type { Cell } from '#core/import/raw-cells'
import { isFilled, type Row } from '#core/import/rows'
import { UserError } from '#core/base/messages'

export interface Workbook {
  sheets: { name: string; isHidden: boolean }[]
  /** With `maxRowCount`, the rows after that line may be omitted. */
  readSheet(index: number, maxRowCount?: number): Sheet | Promise<Sheet>
  /** The encoding of a format that stores bytes, if its text is not all ASCII. */
  encoding?: string
}

export class Sheet {
  /** The rows with a filled cell. */
  readonly rows: Row[] = []
  readonly hiddenLines = new Set<number>()
  readonly merges: Range[] = []
  /** The count of formulas without a saved result, by column index. */
  readonly uncalculatedCounts = new Map<number, number>()
  width = 0
  isComplete = true
  /** A lower bound on the count of filled rows that were omitted. */
  omittedRowCount = 0
  private cellCount = 0

  addRow(line: number, cells: Cell[], isHidden = false): void {
    const width = cells.findLastIndex(isFilled) + 1
    if (width === 0) return
    this.width = Math.max(this.width, width)
    checkTableSize(0, width)
    checkSheetRowCount(this.rows.push({ line, cells }))
    if ((this.cellCount += cells.length) > LIMITS.cells)
      throw new UserError('files.errors.tooManyCells', { columns: this.width })
    if (isHidden) this.hiddenLines.add(line)
  }

  addUncalculatedFormula(column: number): void {
    this.uncalculatedCounts.set(column, (this.uncalculatedCounts.get(column) ?? 0) + 1)
  }
}

export function checkSheetRowCount(rowCount: number): void {
  checkTableSize(rowCount - MAX_NON_DATA_ROWS, 0)
}

/** Sets `cells[column]`, and fills any gap before it with empty cells. */
export function setCell(cells: Cell[], column: number, cell: Cell): void {
  while (cells.length < column) cells.push('')
  cells[column] = cell
}

/** By BIFF error code. Any other error is read as #N/A. */
export const ERROR_TEXTS: Record<number, string> = {
  0x00: '#NULL!',
  0x07: '#DIV/0!',
  0x0f: '#VALUE!',
  0x17: '#REF!',
  0x1d: '#NAME?',
  0x24: '#NUM!',
}
