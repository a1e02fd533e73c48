// The random forest as a model (Breiman 2001; for survival, Ishwaran et al. 2008 and 2014).
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import type { Random } from '../../../numerics/random'
import { defineModel } from '../../../contracts/method'
import {
  forestPredictor,
  computeSmoothedLogs,
  type ForestState,
} from '../../../predictors/ensemble'
import { isTreeSum, toTreeScores } from '../../../predictors/tree-sum'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import {
  MAX_TREE_DEPTH,
  FOREST_SOURCE,
  growForest,
  computeLeafSize,
  prepareForest,
  treeCountSchema,
  type ForestSettings,
  type ForestTraining,
  type TreeObserver,
} from './forest'
import { computeForestDiagnostics } from './forest-findings'
import { OutOfBagVotes } from './out-of-bag'
import { getOutputWidth, type Tree } from '../../../predictors/tree'
import { leafSizeSchema } from './tree-learner'

/** With more leaf outputs than this at worst, a model might not fit in a file. */
const MAX_LEAF_OUTPUTS = 20_000_000
/** A leaf's curve takes the file space of about this many outputs. */
const OUTPUTS_PER_CURVE = 10
/** Enough to keep a risk above 0 where no leaf of a patient has an event. */
const PRIOR_WEIGHT = 0.1

export const randomForest = defineModel({
  id: 'random-forest',
  source: FOREST_SOURCE,
  parameters: z.strictObject({
    trees: treeCountSchema.default(500),
    featuresPerSplit: z.int().min(1).max(100_000).optional(),
    leafSize: leafSizeSchema,
    depth: z.int().min(1).max(MAX_TREE_DEPTH).optional(),
  }),
  ...forestPredictor,
  outcomeTypes: OUTCOME_TYPE_IDS,

  checkSize({ rows, classCount, outcomeType }, settings) {
    const leaves = Math.min(
      rows / computeLeafSize(rows, settings, outcomeType),
      2 ** (settings.depth ?? Infinity),
    )
    const width = outcomeType === 'survival' ? OUTPUTS_PER_CURVE : getOutputWidth(classCount)
    if (settings.trees * leaves * width > MAX_LEAF_OUTPUTS)
      throw new UserError('methods.random-forest.errors.tooLarge', { trees: settings.trees, rows })
  },

  fit: (training, settings, { random }) => fitForest(prepareForest(training), settings, random),

  fitOutOfBag(training, settings, { random }) {
    const prepared = prepareForest(training)
    const votes = new OutOfBagVotes(prepared)
    const state = fitForest(prepared, settings, random, votes)
    if (!isTreeSum(state))
      return { state, scores: computeSmoothedLogs(votes.getVoteProportions(), settings.trees) }
    const outputs = votes
      .getMeanOutputs()
      .map((output) => state.offsets[0] + state.scale * settings.trees * output)
    return { state, scores: toTreeScores(state, outputs) }
  },

  findings: (_state, training, settings, isPlain) =>
    computeForestDiagnostics(training, settings, isPlain),
})

function fitForest(
  training: ForestTraining,
  settings: ForestSettings,
  random: Random,
  votes?: OutOfBagVotes,
): ForestState {
  const { task, classCount } = training
  const trees: Tree[] = []
  const observe: TreeObserver['observe'] = (grown, outOfBag, bag) => {
    const tree = task.responses ? task.fitLeaves(grown, bag, PRIOR_WEIGHT) : grown
    trees.push(tree)
    votes?.observe(tree, outOfBag)
  }
  growForest(training, settings, random, [{ observe }])
  return task.responses ? task.averageTrees(trees) : { classCount, trees }
}
