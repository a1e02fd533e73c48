// Minimum redundancy, maximum relevance (Peng, Long and Ding 2005), in its difference form: each step
// takes the feature with the largest I(x; y) − mean I(x; taken). The stopping rule, the correction
// for chance and the near-copy rule are ours.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import { z } from 'zod'
import { argSortDescending } from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import {
  toCodedColumn,
  discretiseFeature,
  computeMutualInformation,
  type CodedColumn,
} from '../information'
import { createSelection } from '../selection'
import { NEAR_DUPLICATE_SIMILARITY, createSimilarity } from '../similarity'

/** Each step may visit every feature, so past this many the rest follow by relevance alone. */
const MAX_STEPS = 500
const SIGNIFICANCE = 0.05

export const mrmr = defineSelector({
  id: 'mrmr',
  parameters: z.strictObject({ limit: z.int().min(1).max(MAX_STEPS).default(30) }),
  source:
    'Peng H, Long F, Ding C. Feature selection based on mutual information: criteria of ' +
    'max-dependency, max-relevance, and min-redundancy. IEEE Transactions on Pattern Analysis ' +
    'and Machine Intelligence 2005;27:1226–1238.',
  usesDepthLimit: true,
  fit({ frame, outcome }, { limit }, { depth }) {
    const classes = toCodedColumn(outcome)
    const binned = frame.columns.map((_, feature) => discretiseFeature(frame, feature))
    const relevance = Float64Array.from(binned, (bins) => computeAdjustedInformation(bins, classes))
    const ranking = [...argSortDescending(relevance)].filter((j) => binned[j].counts.length > 1)
    const isRelated = binned.map((bins, j) => j === ranking[0] || isSignificant(bins, classes))

    const selected: number[] = []
    const redundantWith = new Int32Array(binned.length).fill(-1)
    const similarity = createSimilarity(frame)
    const findBestIndex = createGreedySelector(binned, relevance, selected)
    const selectFromPool = (pool: number[], size: number): void => {
      while (selected.length < size && pool.length > 0) {
        const [feature] = pool.splice(findBestIndex(pool), 1)
        redundantWith[feature] =
          selected.find((other) => similarity(other, feature) > NEAR_DUPLICATE_SIMILARITY) ?? -1
        if (redundantWith[feature] < 0) selected.push(feature)
      }
    }

    const related = ranking.filter((feature) => isRelated[feature])
    const unrelated = ranking.filter((feature) => !isRelated[feature])
    selectFromPool(related, limit)
    const keptCount = selected.length
    for (const pool of [related, unrelated]) selectFromPool(pool, Math.min(depth, MAX_STEPS))
    return { ...createSelection(relevance, selected, redundantWith), keptCount }
  },
})

/** Finds the best of a pool, given the features chosen so far. `selected` grows between calls. */
function createGreedySelector(
  binned: CodedColumn[],
  relevance: Float64Array,
  selected: readonly number[],
): (pool: number[]) => number {
  const redundancy = new Float64Array(binned.length)
  const comparedCount = new Int32Array(binned.length)
  const computeScore = (j: number): number =>
    relevance[j] - redundancy[j] / Math.max(1, selected.length)
  return (pool) => {
    let best = { place: 0, merit: -Infinity }
    pool.forEach((j, index) => {
      // Redundancy only grows, so a feature that is already behind needs no more comparisons yet.
      while (comparedCount[j] < selected.length && computeScore(j) > best.merit)
        redundancy[j] += computeAdjustedInformation(binned[j], binned[selected[comparedCount[j]++]])
      if (computeScore(j) > best.merit) best = { place: index, merit: computeScore(j) }
    })
    return best.place
  }
}

/** Independent variables have expected information df / 2n, a bias that depends on level count. */
function computeAdjustedInformation(a: CodedColumn, b: CodedColumn): number {
  return Math.max(
    0,
    computeMutualInformation(a, b) - countDegreesOfFreedom(a, b) / (2 * a.codes.length),
  )
}

/** The G-test of independence. */
function isSignificant(a: CodedColumn, b: CodedColumn): boolean {
  const statistic = 2 * a.codes.length * computeMutualInformation(a, b)
  return statistic > 0 && chiSquareCdf(statistic, countDegreesOfFreedom(a, b)) > 1 - SIGNIFICANCE
}

function countDegreesOfFreedom(a: CodedColumn, b: CodedColumn): number {
  return (a.counts.length - 1) * (b.counts.length - 1)
}
