// One classification, regression or survival tree (Breiman et al. 1984). The inner folds choose how
// far it is pruned.
import { z } from 'zod'
import { defineModel } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import { sum } from '../../../numerics/vectors'
import { findLeaf, LEAF, NO_LEVEL_SET, type Tree } from '../../../predictors/tree'
import { treeSumPredictor, type TreeSum } from '../../../predictors/tree-sum'
import { OUTCOME_TYPE_IDS, type Frame, type TrainingData } from '../../../table/frame'
import { binFrame, MAX_BINS } from './bins'
import { computeBoostedLeafSize } from './boosting'
import { describeDecisionTree } from './decision-tree-findings'
import { PrunableTree } from './pruning'
import { createExhaustiveSearch } from './split-search'
import { leafSizeSchema, TreeLearner } from './tree-learner'
import { listNodeRows } from './tree-nodes'
import { createTreeTask, type TreeTask } from './tree-task'

/** From no split to almost no pruning. */
const COMPLEXITIES = [
  1, 0.3, 0.2, 0.1, 0.07, 0.05, 0.03, 0.02, 0.015, 0.01, 0.007, 0.005, 0.003, 0.002, 0.001, 0.0003,
  0.0001,
]
/** A leaf's risk is estimated as if it held one more row, of average risk (Cestnik's m-estimate). */
const PRIOR_WEIGHT = 1

const parameters = z.strictObject({
  complexity: z.number().min(0).max(1).optional(),
  // A deeper tree would not fit on a page.
  depth: z.int().min(1).max(6).default(4),
  leafSize: leafSizeSchema,
})
type Settings = z.infer<typeof parameters>

export const decisionTree = defineModel<Settings, TreeSum>({
  id: 'decision-tree',
  source:
    'Breiman L, Friedman JH, Olshen RA, Stone CJ. Classification and Regression Trees. ' +
    'Wadsworth; 1984.',
  parameters,
  ...treeSumPredictor,
  outcomeTypes: OUTCOME_TYPE_IDS,
  outputsProbabilities: true,

  settings: (_training, requested) =>
    requested.complexity === undefined
      ? COMPLEXITIES.map((complexity) => ({ ...requested, complexity }))
      : [requested],
  fit: (training, settings) => [...fitAllSettings(training, [settings])][0],
  fitAllSettings,
  findings: describeDecisionTree,
})

function* fitAllSettings(training: TrainingData, settings: Settings[]): Iterable<TreeSum> {
  const { frame, patients } = training
  const task = createTreeTask(training)
  const bins = binFrame(frame, MAX_BINS)
  const weights = normaliseWeights(training)
  const rootError = computeRootVariance(task) * frame.rowCount
  const fullTrees = new Map<string, PrunableTree>()
  let last: { key: string; state: TreeSum } | undefined

  for (const { complexity, depth, leafSize = computeBoostedLeafSize(frame.rowCount) } of settings) {
    if (complexity === undefined)
      throw new Error('decisionTree.fit: complexity is undefined; pass a set from settings().')
    const growthKey = [depth, leafSize].join()
    if (!fullTrees.has(growthKey)) {
      const options = {
        targets: task.targets,
        weights,
        patients,
        depth,
        minLeafWeight: leafSize - 1,
      }
      const tree = new TreeLearner(bins, { ...options, search: createExhaustiveSearch }).grow()
      fullTrees.set(growthKey, new PrunableTree(roundThresholds(tree, frame)))
    }
    const tree = (fullTrees.get(growthKey) as PrunableTree).prune(complexity * rootError)
    // The subtrees of one tree are nested, so their size identifies them.
    const key = [growthKey, tree.features.length].join()
    if (last?.key !== key) {
      const leaves = patients.map((_, row) => findLeaf(tree, frame.columns, row))
      const state = task.averageTrees([task.fitLeaves(tree, { weights, leaves }, PRIOR_WEIGHT)])
      last = { key, state }
    }
    yield last.state
  }
}

/** The mean squared error of predicting the pooled mean, summed over the outputs. */
function computeRootVariance({ responses, pooledOutputs }: TreeTask): number {
  if (responses) return sum(responses.map((response) => response ** 2)) / responses.length
  return sum(pooledOutputs.map((proportion) => proportion * (1 - proportion)))
}

/** Gives each threshold the fewest digits that split the rows alike, so that it prints exactly. */
function roundThresholds(tree: Tree, frame: Frame): Tree {
  const nodeRows = listNodeRows(tree, frame)
  const thresholds = tree.thresholds.map((threshold, node) => {
    if (tree.features[node] === LEAF || tree.levelSetStarts[node] !== NO_LEVEL_SET) return threshold
    const values = frame.columns[tree.features[node]]
    const left = tree.links[node]
    const below = nodeRows[left].reduce((max, row) => Math.max(max, values[row]), -Infinity)
    const above = nodeRows[left + 1].reduce((min, row) => Math.min(min, values[row]), Infinity)
    for (let digits = 1; digits <= 15; digits++) {
      const rounded = Number(threshold.toPrecision(digits))
      if (rounded > below && rounded < above) return rounded
    }
    return threshold
  })
  return { ...tree, thresholds }
}
