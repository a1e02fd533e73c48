// How many of a table's cells are missing, and where they lie.
import type { Table } from './table'

export interface MissingnessMap {
  /** Where each band starts, and then where the last ends. */
  rowEdges: number[]
  columnEdges: number[]
  /** The missing proportion of each tile, as `proportions[columnBand][rowBand]`. */
  proportions: number[][]
}

/** Divides the rows and the columns into a bounded number of bands. */
export function buildMissingnessMap(
  table: Table,
  rowBands = 60,
  columnBands = 120,
): MissingnessMap {
  const computeBandEdges = (size: number, maxBandCount: number): number[] => {
    const bands = Math.min(size, maxBandCount)
    return Array.from({ length: bands + 1 }, (_, band) => Math.floor((band * size) / (bands || 1)))
  }
  const rowEdges = computeBandEdges(table.rowCount, rowBands)
  const columnEdges = computeBandEdges(table.columns.length, columnBands)
  const { cells, rowCount } = table
  const proportions = columnEdges.slice(1).map((columnEnd, columnBand) =>
    rowEdges.slice(1).map((rowEnd, rowBand) => {
      const [columnStart, rowStart] = [columnEdges[columnBand], rowEdges[rowBand]]
      let missingCount = 0
      for (let column = columnStart; column < columnEnd; column++)
        missingCount += countMissing(
          cells,
          column * rowCount + rowStart,
          column * rowCount + rowEnd,
        )
      return missingCount / ((columnEnd - columnStart) * (rowEnd - rowStart))
    }),
  )
  return { rowEdges, columnEdges, proportions }
}

export function countMissingByColumn({ cells, rowCount, columns }: Table): Int32Array {
  return Int32Array.from(columns, (_, index) =>
    countMissing(cells, index * rowCount, (index + 1) * rowCount),
  )
}

export function countMissing(cells: Float64Array, start = 0, end = cells.length): number {
  let missingCount = 0
  for (let index = start; index < end; index++) if (Number.isNaN(cells[index])) missingCount++
  return missingCount
}
