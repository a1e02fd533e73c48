// The AUC of each pair of classes (Hand and Till, Machine Learning, 2001): on the rows of classes i
// and j, the mean of the AUC of i's risk and that of j's risk. Rows are paired within folds.
import { addScaled, gather } from '../numerics/vectors'
import { sortWithinFolds } from './fold-ranking'
import type { PooledPredictions } from './repeats'
import type { RepeatUnits, Scorer } from './resamples'

/** Empty for two classes, whose only pair is the AUC itself. */
export function listClassPairs(classCount: number): [number, number][] {
  const pairs: [number, number][] = []
  if (classCount > 2)
    for (let first = 0; first < classCount; first++)
      for (let second = first + 1; second < classCount; second++) pairs.push([first, second])
  return pairs
}

/** In the order of `listClassPairs`. One pass for each class ranks it against all the others. */
export function createPairwiseAucScorer(repeat: PooledPredictions, units: RepeatUnits): Scorer {
  const pairs = listClassPairs(repeat.risks.length)
  if (pairs.length === 0) return () => []
  const scorers = repeat.risks.map((_, k) => createOneSidedScorer(repeat, k, units))
  return (weights) => {
    const aucs = scorers.map((score) => score(weights))
    return pairs.map(([first, second]) => (aucs[first][second] + aucs[second][first]) / 2)
  }
}

/** One fold's entries by descending risk. */
interface SortedFold {
  classes: Int32Array
  units: Int32Array
  weights: Float64Array
  /** The start and the end of each run of tied risks that holds a row of the ranked class. */
  bounds: number[]
}

/** The AUC of class `k`'s risk against each class. */
function createOneSidedScorer(
  repeat: PooledPredictions,
  k: number,
  { unitOfEntry }: RepeatUnits,
): (unitWeights: Float64Array) => Float64Array {
  const risks = repeat.risks[k]
  const folds = sortWithinFolds(repeat, risks).map((entries): SortedFold => {
    const classes = gather(repeat.outcome, entries)
    const bounds: number[] = []
    for (let start = 0, end = 0; start < entries.length; start = end) {
      let hasEvent = false
      do hasEvent ||= classes[end] === k
      while (++end < entries.length && risks[entries[end]] === risks[entries[start]])
      if (hasEvent) bounds.push(start, end)
    }
    return {
      classes,
      bounds,
      units: gather(unitOfEntry, entries),
      weights: gather(repeat.weights, entries),
    }
  })
  const [cumulative, discordant, pairs] = [0, 1, 2].map(() => new Float64Array(repeat.risks.length))
  return (unitWeights) => {
    discordant.fill(0)
    pairs.fill(0)
    for (const fold of folds) {
      addDiscordantPairs(fold, k, unitWeights, cumulative.fill(0), discordant)
      addScaled(pairs, cumulative[k], cumulative)
    }
    return discordant.map((weight, otherClass) => Math.max(0, 1 - weight / pairs[otherClass]))
  }
}

/** Adds to `discordant` by rival class, and leaves each class's total weight in `cumulative`. */
function addDiscordantPairs(
  { classes, units, weights, bounds }: SortedFold,
  k: number,
  unitWeights: Float64Array,
  cumulative: Float64Array,
  discordant: Float64Array,
): void {
  let index = 0
  for (let run = 0; run < bounds.length; run += 2) {
    const start = bounds[run]
    const end = bounds[run + 1]
    for (; index < start; index++)
      cumulative[classes[index]] += weights[index] * unitWeights[units[index]]
    let eventWeight = 0
    for (let tied = start; tied < end; tied++)
      if (classes[tied] === k) eventWeight += weights[tied] * unitWeights[units[tied]]
    addScaled(discordant, eventWeight, cumulative)
    // A tie counts as half a discordant pair.
    for (let tied = start; tied < end; tied++)
      discordant[classes[tied]] += (eventWeight * weights[tied] * unitWeights[units[tied]]) / 2
  }
  for (; index < classes.length; index++)
    cumulative[classes[index]] += weights[index] * unitWeights[units[index]]
}
