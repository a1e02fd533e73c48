// Exact agreement between rows, the evidence of record linkage (Fellegi and Sunter, JASA, 1969).
import { Random } from '../numerics/random'
import { dot, addScaled, mean } from '../numerics/vectors'
import { getColumnCells, type Table } from '../table/table'

export interface ProfiledColumn {
  name: string
  cells: Float64Array
  isNumeric: boolean
  /** The probability that two random non-missing cells are equal. */
  matchProbability: number
}

const SAMPLE_ROW_COUNT = 2000
/** In a wide table, identifiers and demographics are among the first or last columns. */
const EDGE_COLUMN_COUNT = 48
const MAX_MATCH_PROBABILITY = 0.15
const MAX_R_SQUARED = 0.9

export function profileColumns(table: Table, ignored: ReadonlySet<string>): ProfiledColumn[] {
  const rows = sampleRows(table.rowCount)
  return table.columns.flatMap(({ name, type }, index) => {
    const distanceToEdge = Math.min(index, table.columns.length - 1 - index)
    if (distanceToEdge >= EDGE_COLUMN_COUNT || ignored.has(name)) return []
    const cells = getColumnCells(table, index)
    const counts = new Map<number, number>()
    let observedCount = 0
    let matchCount = 0
    for (const row of rows) {
      if (Number.isNaN(cells[row])) continue
      const count = counts.get(cells[row]) ?? 0
      counts.set(cells[row], count + 1)
      matchCount += count
      observedCount++
    }
    if (counts.size < 2) return []
    const matchProbability = Math.max(1, matchCount) / countPairs(observedCount)
    return [{ name, cells, isNumeric: type === 'numeric' || type === 'date', matchProbability }]
  })
}

export function isManyValued({ matchProbability }: ProfiledColumn): boolean {
  return matchProbability <= MAX_MATCH_PROBABILITY
}

export function countPairs(count: number): number {
  return (count * (count - 1)) / 2
}

export function multiplyProbabilities(columns: ProfiledColumn[]): number {
  return columns.reduce((product, { matchProbability }) => product * matchProbability, 1)
}

function sampleRows(rowCount: number): number[] {
  if (rowCount <= SAMPLE_ROW_COUNT) return Array.from({ length: rowCount }, (_, row) => row)
  const random = new Random('agreement')
  return [...new Set(Array.from({ length: SAMPLE_ROW_COUNT }, () => random.below(rowCount)))]
}

/** The rows of each value, for a hash-selected subset of values that covers about `rowLimit` rows. */
export function sampleGroups(cells: Float64Array, rowLimit: number): number[][] {
  const fraction = rowLimit / cells.length
  const groups = new Map<number, number[]>()
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row]
    const hash = value * 618.0339887498949
    if (!(hash - Math.floor(hash) < fraction)) continue
    const group = groups.get(value)
    if (group) group.push(row)
    else groups.set(value, [row])
  }
  return [...groups.values()]
}

/**
 * Drops each numeric column that the coarser ones determine linearly, such as birth year beside
 * age or BMI beside weight and height: its agreement is no further evidence.
 */
export function dropDerivedColumns(columns: ProfiledColumn[]): ProfiledColumn[] {
  const rows = sampleRows(columns[0]?.cells.length ?? 0).filter((row) =>
    columns.every(({ cells }) => !Number.isNaN(cells[row])),
  )
  const basis: Float64Array[] = []
  return columns
    .toSorted((a, b) => b.matchProbability - a.matchProbability)
    .filter(({ cells, isNumeric }) => {
      if (!isNumeric) return true
      const values = Float64Array.from(rows, (row) => cells[row])
      const centre = mean(values)
      const residuals = values.map((value) => value - centre)
      const totalSquares = dot(residuals, residuals)
      for (const axis of basis) addScaled(residuals, -dot(residuals, axis), axis)
      const residualSquares = dot(residuals, residuals)
      if (residualSquares <= (1 - MAX_R_SQUARED) * totalSquares) return false
      basis.push(residuals.map((value) => value / Math.sqrt(residualSquares)))
      return true
    })
}

/** Among the `pairs` of rows where both cells are observed, the proportion that are equal. */
export function measureAgreement(cells: Float64Array, pairs: [number, number][]): number {
  const observed = pairs.filter(([a, b]) => !Number.isNaN(cells[a] + cells[b]))
  return observed.filter(([a, b]) => cells[a] === cells[b]).length / (observed.length || 1)
}
