// What the forest selectors share: the features' importances, and the error of a set of them.
import { z } from 'zod'
import { growForest, treeCountSchema, type ForestTraining } from '../../models/trees/forest'
import { OutOfBagVotes } from '../../models/trees/out-of-bag'
import { PermutationImportance } from '../../models/trees/permutation-importance'
import type { Random } from '../../../numerics/random'
import { argMax } from '../../../numerics/vectors'
import { rankFeatures } from '../selection'

export const forestParameters = z.strictObject({ trees: treeCountSchema.default(500) })

export interface Importances {
  gini: Float64Array
  permutation: PermutationImportance
}

export function computeImportances(
  training: ForestTraining,
  trees: number,
  random: Random,
): Importances {
  const permutation = new PermutationImportance(training, random)
  return { gini: growForest(training, { trees }, random, [permutation]), permutation }
}

/** The features above the cut, best first; if there are none, the best one. */
export function rankAboveThreshold(scores: Float64Array, cut: number): Int32Array {
  const ranking = rankFeatures(scores, cut)
  return ranking.length > 0 ? ranking : Int32Array.of(argMax(scores))
}

/** Out-of-bag error of a forest on the best `size` features. */
export interface Trial {
  size: number
  error: number
}

export function evaluateFeatureSet(
  training: ForestTraining,
  features: Int32Array,
  trees: number,
  random: Random,
): Trial {
  const votes = new OutOfBagVotes(training)
  growForest(training, { trees }, random, [votes], features)
  return { size: features.length, error: votes.computeError() }
}

/** Of trials from the largest set to the smallest, the position of the last with least error. */
export function findBestTrial(trials: readonly Trial[]): number {
  const errors = trials.map(({ error }) => error)
  return errors.lastIndexOf(Math.min(...errors))
}
