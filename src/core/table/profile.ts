// What the Data screen shows of one column.
import { BucketSorter } from '../numerics/bucket-sort'
import { POWERS_OF_TEN } from '../numerics/powers-of-ten'
import {
  mean,
  computeSortedQuantile,
  countDistinct,
  standardDeviation,
  sum,
} from '../numerics/vectors'
import { getColumnCells, type Table } from './table'

export interface Histogram {
  /** One more than `counts`. A bin holds its lower edge but not its upper. */
  edges: number[]
  counts: number[]
}

/** For a date column, in days since 1970. */
export interface Summary {
  mean: number
  /** With the N − 1 variance; absent for a single value. */
  standardDeviation?: number
  min: number
  lowerQuartile: number
  median: number
  upperQuartile: number
  max: number
  histogram: Histogram
}

interface LevelCount {
  level: string
  count: number
}

export interface ColumnProfile {
  missingCount: number
  distinctCount: number
  /** For a numeric or date column with any value. */
  summary?: Summary
  /** For a categorical or text column: its commonest levels, commonest first. */
  levels?: LevelCount[]
}

const MAX_BINS = 30
const MAX_LEVELS_SHOWN = 50

export function profileColumn(table: Table, column: number): ColumnProfile {
  const { type, levels } = table.columns[column]
  const cells = getColumnCells(table, column)
  if (type === 'categorical' || type === 'text') return profileLevels(cells, levels)
  const sorted = sortObservedValues(cells)
  const missingCount = cells.length - sorted.length
  if (sorted.length === 0) return { missingCount, distinctCount: 0 }
  return { missingCount, distinctCount: countDistinct(sorted), summary: summariseValues(sorted) }
}

function profileLevels(cells: Float64Array, levels: string[]): ColumnProfile {
  const counts = new Int32Array(levels.length)
  for (let row = 0; row < cells.length; row++) if (cells[row] >= 0) counts[cells[row] | 0]++
  // Only the commonest are kept in order, since identifiers have a level for each row.
  const mostFrequent: LevelCount[] = []
  let distinctCount = 0
  counts.forEach((count, index) => {
    if (count > 0) distinctCount++
    if (count <= (mostFrequent.at(MAX_LEVELS_SHOWN - 1)?.count ?? 0)) return
    const insertionIndex = mostFrequent.findLastIndex((other) => other.count >= count) + 1
    mostFrequent.splice(insertionIndex, 0, { level: levels[index], count })
    mostFrequent.splice(MAX_LEVELS_SHOWN)
  })
  return { missingCount: cells.length - sum(counts), distinctCount, levels: mostFrequent }
}

/** Reused between columns: allocating it takes as long as the sort. */
let scratch = { values: new Float64Array(0), sorter: new BucketSorter(0) }

/** The observed values, in an array that the next call overwrites. */
function sortObservedValues(cells: Float64Array): Float64Array {
  if (scratch.values.length !== cells.length)
    scratch = { values: new Float64Array(cells.length), sorter: new BucketSorter(cells.length) }
  const { values, sorter } = scratch
  let count = 0
  for (let i = 0; i < cells.length; i++) if (!Number.isNaN(cells[i])) values[count++] = cells[i]
  const observed = values.subarray(0, count)
  sorter.sort(observed)
  return observed
}

function summariseValues(sorted: Float64Array): Summary {
  const count = sorted.length
  const centre = mean(sorted)
  const correction = Math.sqrt(count / (count - 1))
  return {
    mean: centre,
    ...(count > 1 && { standardDeviation: standardDeviation(sorted, centre) * correction }),
    min: sorted[0],
    lowerQuartile: computeSortedQuantile(sorted, 0.25),
    median: computeSortedQuantile(sorted, 0.5),
    upperQuartile: computeSortedQuantile(sorted, 0.75),
    max: sorted[count - 1],
    histogram: buildHistogram(sorted),
  }
}

/** Bins of a round width (1, 2 or 5 times a power of ten), an integer for integer data. */
function buildHistogram(sorted: Float64Array): Histogram {
  const [min, max] = [sorted[0], sorted[sorted.length - 1]]
  const bins = Math.min(MAX_BINS, 2 * Math.ceil(Math.sqrt(sorted.length)))
  // Narrower bins than this would have edges that round to the same number.
  let resolution = 1
  for (let i = 0; i < sorted.length && resolution; i++)
    if (!Number.isInteger(sorted[i])) resolution = 0
  const minWidth = Math.max(max / bins - min / bins, resolution, Math.abs(max) * 1e-12, 1e-300)
  const exponent = Math.floor(Math.log10(minWidth))
  const power = 10 ** exponent
  const multiple = [1, 2, 5].find((step) => step * power >= minWidth) ?? 10
  const computeEdge = (step: number): number => scaleByPowerOfTen(step * multiple, exponent)

  let step = Math.floor(min / (multiple * power))
  if (computeEdge(step) > min) step--
  else if (computeEdge(step + 1) <= min) step++
  const edges = [computeEdge(step)]
  const counts: number[] = []
  for (let index = 0; index < sorted.length;) {
    const [start, edge] = [index, computeEdge(++step)]
    while (index < sorted.length && sorted[index] < edge) index++
    edges.push(edge)
    counts.push(index - start)
  }
  return { edges, counts }
}

/** The number nearest to the decimal, so that 3 tenths is 0.3. */
function scaleByPowerOfTen(integer: number, exponent: number): number {
  if (integer === 0) return 0
  if (Math.abs(exponent) >= POWERS_OF_TEN.length) return Number(`${integer}e${exponent}`)
  return exponent < 0 ? integer / POWERS_OF_TEN[-exponent] : integer * POWERS_OF_TEN[exponent]
}
