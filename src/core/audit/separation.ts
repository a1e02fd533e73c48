// How well one predictor alone separates the classes: its AUC for each pair of classes, averaged
// over all pairs of rows from different classes, and the p-value of the association.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import { sum } from '../numerics/vectors'

export interface Separation {
  auc: number
  pValue: number
}

/** One array per level, holding its count of rows in each class. */
export type CrossTable = Int32Array[]

function listClassIndexPairs(sizes: number[]): [number, number][] {
  const presentClasses = [...sizes.keys()].filter((k) => sizes[k] > 0)
  return presentClasses.flatMap((a, index) =>
    presentClasses.slice(index + 1).map((b): [number, number] => [a, b]),
  )
}

/** `byClass` holds each class's observed values, sorted. The test is Mann and Whitney's. */
export function measureNumericSeparation(byClass: Float64Array[]): Separation {
  const pairs = listClassIndexPairs(byClass.map(({ length }) => length))
  let concordantPairCount = 0
  let totalPairCount = 0
  let maxStatistic = 0
  for (const [a, b] of pairs) {
    const count = byClass[a].length * byClass[b].length
    const excess =
      Math.abs(countLowerPairs(byClass[a], byClass[b]) - countLowerPairs(byClass[b], byClass[a])) /
      2
    concordantPairCount += count / 2 + excess
    totalPairCount += count
    const variance = (count * (byClass[a].length + byClass[b].length + 1)) / 12
    maxStatistic = Math.max(maxStatistic, excess ** 2 / variance)
  }
  return {
    auc: concordantPairCount / totalPairCount,
    pValue: pairs.length * (1 - chiSquareCdf(maxStatistic, 1)),
  }
}

/** Counts the pairs whose value in `first` is below that in `second`. Both are sorted. */
function countLowerPairs(first: Float64Array, second: Float64Array): number {
  let pairCount = 0
  let lowerCount = 0
  for (const value of second) {
    while (lowerCount < first.length && first[lowerCount] < value) lowerCount++
    pairCount += lowerCount
  }
  return pairCount
}

/** Levels are ranked by their proportion of each class. The test is Pearson's. */
export function measureLevelSeparation(table: CrossTable, classSizes: number[]): Separation {
  const levels = table.filter((counts) => sum(counts) > 0)
  let concordantPairCount = 0
  let totalPairCount = 0
  for (const [a, b] of listClassIndexPairs(classSizes)) {
    const computeProportion = (counts: Int32Array): number =>
      counts[b] / (counts[a] + counts[b]) || 0
    let lowerCount = 0
    for (const counts of levels.toSorted(
      (left, right) => computeProportion(left) - computeProportion(right),
    )) {
      concordantPairCount += counts[b] * (lowerCount + counts[a] / 2)
      lowerCount += counts[a]
    }
    totalPairCount += classSizes[a] * classSizes[b]
  }
  const rowCount = sum(classSizes)
  let statistic = 0
  for (const counts of levels) {
    const levelProportion = sum(counts) / rowCount
    classSizes.forEach((size, k) => {
      if (size > 0)
        statistic += (counts[k] - levelProportion * size) ** 2 / (levelProportion * size)
    })
  }
  const degreesOfFreedom = (levels.length - 1) * (classSizes.filter(Boolean).length - 1)
  return {
    auc: concordantPairCount / totalPairCount,
    pValue: degreesOfFreedom > 0 ? 1 - chiSquareCdf(statistic, degreesOfFreedom) : 1,
  }
}
