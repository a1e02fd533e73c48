// A forest's out-of-bag error and importances, for the results screen.
import { Random } from '../../../numerics/random'
import { argSortDescending } from '../../../numerics/vectors'
import type { FitDiagnostics } from '../../../contracts/method'
import type { Frame, TrainingData } from '../../../table/frame'
import { growForest, prepareForest, type ForestSettings } from './forest'
import { OutOfBagVotes } from './out-of-bag'
import { PermutationImportance } from './permutation-importance'

export const MAX_FEATURES_SHOWN = 200

export interface Importance {
  /** Its position in the frame that the forest was grown on. */
  feature: number
  name: string
  gini: number
  permutation: number
  /** What the list is ranked by. */
  score: number
}

export interface ForestDiagnostics extends FitDiagnostics {
  kind: 'random-forest'
  /** Present where the trees split on a response, so that importances are in squared error. */
  hasResponses?: true
  /**
   * The misclassification rate. Null without classes, and after selection, rebalancing or tuning,
   * which have seen the rows left out of the bags.
   */
  outOfBagError: number | null
  /** By permutation importance, best first. */
  importances: Importance[]
}

/** A model does not store its bags, so a second forest with the same settings is grown here. */
export function computeForestDiagnostics(
  inputTraining: TrainingData,
  settings: ForestSettings,
  isPlain: boolean,
): ForestDiagnostics {
  const training = prepareForest(inputTraining)
  const random = new Random('forest findings')
  const votes = new OutOfBagVotes(training)
  const permutation = new PermutationImportance(training, random)
  const gini = growForest(training, settings, random, [votes, permutation])
  const losses = permutation.signed()
  const { responses } = training.task
  return {
    kind: 'random-forest',
    ...(responses && { hasResponses: true }),
    outOfBagError: isPlain && !responses ? votes.computeError() : null,
    importances: listImportances(training.frame, losses, gini, losses),
  }
}

/** The best features by `scores`, with both importances side by side. */
export function listImportances(
  { features }: Frame,
  scores: Float64Array,
  gini: Float64Array,
  permutation: Float64Array,
): Importance[] {
  return Array.from(argSortDescending(scores).subarray(0, MAX_FEATURES_SHOWN), (feature) => ({
    feature,
    name: features[feature].name,
    gini: gini[feature],
    permutation: permutation[feature],
    score: scores[feature],
  }))
}
