// Links repeat measurements that are near-identical in many numeric columns, though equal in none.
import { argSortDescending } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { countPairs, isManyValued, type ProfiledColumn } from './agreement'

const MIN_COLUMN_COUNT = 20
const MIN_ROW_COUNT = 60
/** The search compares all pairs of rows, so it is skipped above this many cell comparisons. */
const MAX_COMPARISON_COUNT = 5e7
const REFERENCE_NEIGHBOUR = 10
/** A neighbour is close below this fraction of the distance to the reference neighbour. */
const MAX_DISTANCE_RATIO = 0.5
/** The proportion of rows whose nearest neighbour must be close, or be the adjacent row. */
const MIN_ROW_PROPORTION = 0.3
/** Sorting by class or batch also makes rows this far apart alike, which repeats do not. */
const CONTROL_LAG = 4

export function linkNearDuplicates(
  profiled: ProfiledColumn[],
  rowCount: number,
): [number, number][] {
  const columns = profiled.filter((column) => column.isNumeric && isManyValued(column))
  if (columns.length < MIN_COLUMN_COUNT || rowCount < MIN_ROW_COUNT) return []
  if (countPairs(rowCount) * columns.length > MAX_COMPARISON_COUNT) return []
  const links: [number, number][] = []
  let closeCount = 0
  let adjacentCount = 0
  computeRankDistances(columns, rowCount).forEach((distances, row) => {
    const sorted = distances.toSorted()
    const threshold = MAX_DISTANCE_RATIO * sorted[REFERENCE_NEIGHBOUR - 1]
    if (sorted[0] > 0 && sorted[0] < threshold) closeCount++
    const lag = Math.abs(distances.indexOf(sorted[0]) - row)
    if (sorted[0] > 0) adjacentCount += Number(lag === 1) - Number(lag === CONTROL_LAG)
    distances.forEach((distance, other) => {
      if (distance < threshold || distance === sorted[0]) links.push([row, other])
    })
  })
  return Math.max(closeCount, adjacentCount) >= MIN_ROW_PROPORTION * rowCount ? links : []
}

/** Manhattan distances between the rows' ranks. A missing cell has the middle rank. */
function computeRankDistances(columns: ProfiledColumn[], rowCount: number): Float32Array[] {
  const distances = Array.from({ length: rowCount }, () => new Float32Array(rowCount))
  for (const { cells } of columns) {
    const observed = dropMissingValues(cells)
    const rankByValue = new Map<number, number>()
    argSortDescending(observed).forEach((index, rank) => rankByValue.set(observed[index], rank))
    const ranks = cells.map(
      (value) => (rankByValue.get(value) ?? observed.length / 2) / observed.length,
    )
    for (let row = 0; row < rowCount; row++) {
      const target = distances[row]
      for (let other = 0; other < row; other++) target[other] += Math.abs(ranks[row] - ranks[other])
    }
  }
  distances.forEach((target, row) => {
    target[row] = Infinity
    for (let other = 0; other < row; other++) distances[other][row] = target[other]
  })
  return distances
}
