// AdaBoost for any number of classes, SAMME (Zhu et al. 2009). A tree with weighted error ε casts
// α = ln((1 − ε) / ε) + ln(K − 1) votes, and a row weighs e^(−votes for its own class).
import { z } from 'zod'
import { countByCode } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'
import { binFrame } from './bins'
import {
  fitBoostedTrees,
  createBoostingParameters,
  fitSharedRounds,
  type BoostingRule,
  type BoostingSettings,
} from './boosting'
import { votePredictor, type Ensemble } from '../../../predictors/ensemble'
import { createClassTargets } from './node-rows'
import { LEAF, getLeafVote, type Tree } from '../../../predictors/tree'

/** Caps the votes of a tree that makes no error. */
const MIN_ERROR = 1e-10

export const adaBoost = defineModel({
  id: 'adaboost',
  source:
    'Zhu J, Zou H, Rosset S, Hastie T. Multi-class AdaBoost. Statistics and Its Interface ' +
    '2009;2:349–360.',
  parameters: z.strictObject(createBoostingParameters(1)),
  ...votePredictor,
  fit: (training, settings) => createFitter(training)(settings),
  fitAllSettings: (training, settings) =>
    fitSharedRounds(settings, createFitter(training), (state, rounds) => ({
      ...state,
      trees: state.trees.slice(0, rounds),
    })),
})

function createFitter(training: TrainingData): (settings: BoostingSettings) => Ensemble {
  const bins = binFrame(training.frame)
  return (settings) => ({
    classCount: training.classCount,
    trees: fitBoostedTrees(bins, createSammeRule(training), settings),
  })
}

function createSammeRule(training: TrainingData): BoostingRule {
  const { outcome, classCount } = training
  const weights = normaliseWeights(training)
  const otherClassCount = Math.max(
    1,
    countByCode(outcome, classCount).filter((count) => count > 0).length - 1,
  )
  let hasZeroError = false
  return {
    targets: createClassTargets(outcome, classCount),
    weights,
    advance(votes, leaves) {
      // With two classes, half the margin is the second's and minus half the first's.
      const perClass =
        classCount > 2 ? votes : [...votes].flatMap((margin) => [-margin / 2, margin / 2])
      const factors = Float64Array.from(perClass, (classVotes) => Math.exp(-classVotes))
      const stride = classCount > 2 ? 1 : 2
      for (let row = 0; row < weights.length; row++)
        weights[row] *= factors[stride * leaves[row] + outcome[row]]
    },
    getLeafSteps(tree) {
      // After a zero-error tree the weights are unchanged, and the same tree would grow again.
      if (hasZeroError) return null
      const error = Math.max(computeWeightedError(tree), MIN_ERROR)
      hasZeroError = error === MIN_ERROR
      const votes = Math.log(((1 - error) / error) * otherClassCount)
      return votes > MIN_ERROR ? computeLeafVotes(tree, votes) : null
    },
  }
}

function computeWeightedError(tree: Tree): number {
  const { features, links, covers, values, width } = tree
  let errorWeight = 0
  features.forEach((feature, node) => {
    if (feature !== LEAF) return
    const leafValues = values.subarray(links[node], links[node] + width)
    errorWeight +=
      covers[node] *
      (width === 1 ? Math.min(leafValues[0], 1 - leafValues[0]) : 1 - Math.max(...leafValues))
  })
  return errorWeight / covers[0]
}

function computeLeafVotes(tree: Tree, votes: number): Float64Array {
  const { values, width } = tree
  if (width === 1) return values.map((_, leaf) => (getLeafVote(tree, leaf) === 1 ? votes : -votes))
  const leafVotes = new Float64Array(values.length)
  for (let leaf = 0; leaf < values.length; leaf += width)
    leafVotes[leaf + getLeafVote(tree, leaf)] = votes
  return leafVotes
}
