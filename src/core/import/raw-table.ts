// Stores raw cells row by row and returns them column by column.
import type { DecimalSeparatorCounts } from './decimal-separator'
import { isNegativeMeasurement } from './missing-codes'
import { StringPool } from './string-pool'
import { BLANK, countSeparator, scanCell, WORD, type Cell, type RawColumn } from './raw-cells'

/** A run of rows of a band of columns, one column after another. */
type Block = Pick<RawColumn, 'values' | 'shapes'>

/** Each is freed once it is read, so that a table is not held twice. */
const BANDS = 4
const BLOCK_CELLS = 150_000
const MAX_BLOCK_ROWS = 1000
/** One cache line of values. */
const MIN_BLOCK_ROWS = 8

export class RawTable {
  rowCount = 0
  negativeCount = 0
  readonly separatorCounts: DecimalSeparatorCounts
  private readonly bandColumns: number
  private readonly blockRows: number
  private readonly bands: Block[][] = Array.from({ length: BANDS }, () => [])
  private readonly pools: (StringPool | undefined)[]

  constructor(width: number, separatorCounts: DecimalSeparatorCounts) {
    this.separatorCounts = separatorCounts
    this.bandColumns = Math.ceil(width / BANDS)
    const maxRowCount = Math.floor(BLOCK_CELLS / this.bandColumns)
    this.blockRows = Math.min(MAX_BLOCK_ROWS, Math.max(MIN_BLOCK_ROWS, maxRowCount))
    this.pools = new Array(width).fill(undefined)
  }

  add(cells: readonly Cell[]): void {
    const { bandColumns, blockRows, separatorCounts, pools } = this
    // Spreadsheets can save thousands of empty columns, which are not allocated.
    let width = Math.min(cells.length, pools.length)
    while (width > 0 && cells[width - 1] === '') width--
    const row = this.rowCount % blockRows
    const block = Math.floor(this.rowCount++ / blockRows)

    for (let band = 0, column = 0; band < BANDS; band++) {
      const end = Math.min(width, column + bandColumns)
      const { values, shapes } = ensureBlockCapacity(
        this.bands[band],
        block,
        (end - column) * blockRows,
      )
      for (let index = row; column < end; column++, index += blockRows) {
        const shape = (shapes[index] = scanCell(cells[column], values, index))
        if (shape !== WORD) countSeparator(separatorCounts, values[index], shape)
        else values[index] = (pools[column] ??= new StringPool()).add(cells[column] as string)
        if (isNegativeMeasurement(values[index])) this.negativeCount++
      }
    }
  }

  /** A cell's text, or its number as read with a decimal point. Call it before `take`. */
  getCell(row: number, column: number): Cell {
    const { bandColumns, blockRows } = this
    const block = this.bands[Math.floor(column / bandColumns)][Math.floor(row / blockRows)]
    const index = (column % bandColumns) * blockRows + (row % blockRows)
    if (index >= block.shapes.length || block.shapes[index] === BLANK) return ''
    const value = block.values[index]
    return block.shapes[index] === WORD ? this.listWords(column)[value] : value
  }

  /** A column's plain numbers, without its other cells. */
  copyNumbers(column: number): Float64Array {
    const numbers = new Float64Array(this.rowCount)
    let count = 0
    const { bandColumns, blockRows, rowCount } = this
    const start = (column % bandColumns) * blockRows
    this.bands[Math.floor(column / bandColumns)].forEach(({ values, shapes }, block) => {
      const end = Math.min(shapes.length, start + Math.min(blockRows, rowCount - block * blockRows))
      for (let index = start; index < end; index++)
        if (shapes[index] < BLANK) numbers[count++] = values[index]
    })
    return numbers.subarray(0, count)
  }

  /** The distinct texts of a column that are not plain numbers. */
  listWords(column: number): readonly string[] {
    return this.pools[column]?.words ?? []
  }

  removeLastRows(count: number): void {
    this.pools.forEach((pool, column) => {
      for (let row = this.rowCount - count; pool && row < this.rowCount; row++) {
        const index = pool.words.lastIndexOf(this.getCell(row, column) as string)
        if (index >= 0) pool.counts[index]--
      }
    })
    this.rowCount -= count
  }

  /**
   * Columns must be taken from left to right; earlier bands are freed. `reusedColumn` avoids
   * an allocation per column.
   */
  take(column: number, reusedColumn?: RawColumn): RawColumn {
    const { bandColumns, blockRows, rowCount } = this
    const band = Math.floor(column / bandColumns)
    const start = (column % bandColumns) * blockRows
    this.release(band)
    const values = reusedColumn?.values ?? new Float64Array(rowCount)
    const shapes = reusedColumn?.shapes ?? new Uint8Array(rowCount)
    let row = 0
    for (const { values: blockValues, shapes: blockShapes } of this.bands[band]) {
      const end = Math.min(rowCount, row + blockRows)
      if (start >= blockShapes.length) {
        shapes.fill(BLANK, row, end)
        row = end
      }
      for (let index = start; row < end; row++, index++) {
        values[row] = blockValues[index]
        shapes[row] = blockShapes[index]
      }
    }
    const { words = [], counts = [] } = this.pools[column] ?? {}
    this.pools[column] = undefined
    return { values, shapes, words, counts }
  }

  /** Frees the first bands now: an idle worker may not collect its garbage for a long time. */
  release(bandCount = BANDS): void {
    for (let band = 0; band < bandCount; band++)
      for (const { values, shapes } of this.bands[band].splice(0))
        for (const { buffer } of [values, shapes]) (buffer as ArrayBuffer).transfer(0)
  }
}

function ensureBlockCapacity(band: Block[], block: number, size: number): Block {
  const existing: Block | undefined = band[block]
  if (existing && existing.shapes.length >= size) return existing
  const resized = { values: new Float64Array(size), shapes: new Uint8Array(size).fill(BLANK) }
  resized.values.set(existing?.values ?? [])
  resized.shapes.set(existing?.shapes ?? [])
  return (band[block] = resized)
}
