// Puts a column on one scale when only some of its cells are formatted as percentages.
import { MAX_NON_DATA_ROWS } from '#core/import/limits'
import { parseNumber } from '#core/import/number-text'
import type { Cell } from '#core/import/raw-cells'
import type { Row } from '#core/import/rows'
import { formatPercentage } from './number-formats'

/** Percentages within this ratio of each other decide the scale of each plain number separately. */
const MAX_NARROW_RATIO = 10

const parsePercentage = (cell: Cell | undefined): number =>
  typeof cell === 'string' && cell.endsWith('%') && cell.length > 1
    ? Number(cell.slice(0, -1))
    : NaN

/** A number, or a number stored as text that has only one reading. */
function parsePlainNumber(cell: Cell = ''): number {
  if (typeof cell === 'number') return cell
  const number = parseNumber(cell)
  if (!number || number.unit !== '' || number.isLimit || number.isFlagged) return NaN
  const readings = new Set(Object.values(number.value).filter(Number.isFinite))
  return readings.size === 1 ? [...readings][0] : NaN
}

const sortMagnitudes = (values: number[]): Float64Array =>
  Float64Array.from(values.filter(Boolean), Math.abs).sort()

const getMedian = (sorted: Float64Array): number => sorted[sorted.length >> 1]

/** Returns whether any cell changed. */
function unifyColumnScale(rows: Row[], column: number): boolean {
  const percentRows = rows.filter(({ cells }) => !Number.isNaN(parsePercentage(cells[column])))
  const plainRows = rows.filter(({ cells }) => !Number.isNaN(parsePlainNumber(cells[column])))
  const percentages = percentRows.map(({ cells }) => parsePercentage(cells[column]))
  const plainValues = plainRows.map(({ cells }) => parsePlainNumber(cells[column]))
  const magnitudes = sortMagnitudes(percentages)
  if (magnitudes.length === 0 || plainValues.length === 0) return false

  // On a log scale, 100 × value is nearer than value to the median if value is below a tenth of it.
  const threshold = getMedian(magnitudes) / 10
  const areFractions = getMedian(sortMagnitudes(plainValues)) < threshold
  // So few percentages may be summary rows, which must not rescale the data.
  if (percentRows.length < Math.min(plainRows.length, MAX_NON_DATA_ROWS / 2)) {
    if (!areFractions || plainValues.every(Number.isInteger)) return false
    percentRows.forEach(({ cells }, index) => {
      cells[column] = Number((percentages[index] / 100).toPrecision(15))
    })
    return true
  }

  const maxMagnitude = magnitudes[magnitudes.length - 1]
  const isNarrow = maxMagnitude <= magnitudes[0] * MAX_NARROW_RATIO
  const hasNegatives = percentages.some((percentage) => percentage < 0)
  let hasChanged = false
  plainRows.forEach(({ cells }, index) => {
    const value = plainValues[index]
    // A missing-value code such as -1 or 999 stays as it is.
    if (value < 0 && Number.isInteger(value) && !hasNegatives) return
    const isFraction = isNarrow
      ? Math.abs(value) < threshold
      : areFractions && Math.abs(value) < maxMagnitude / 10
    if (!isFraction && Math.abs(value) > 1) return
    cells[column] = formatPercentage(isFraction ? value : value / 100)
    hasChanged ||= isFraction && value !== 0
  })
  return hasChanged
}

/**
 * Beside 48.9%, a plain number is either a fraction that lacks the format (0.39) or a percentage
 * typed without its sign (39). Rewrites the cells in `rows`, and returns the rescaled columns.
 */
export function unifyPercentColumns(rows: Row[]): number[] {
  const columns = new Set<number>()
  for (const { cells } of rows)
    for (let column = 0; column < cells.length; column++)
      if (!Number.isNaN(parsePercentage(cells[column]))) columns.add(column)
  return [...columns].filter((column) => unifyColumnScale(rows, column))
}
