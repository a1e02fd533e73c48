// What the trees of a forest, or a single tree, split on and hold in their leaves, by outcome type.
import { normaliseWeights } from '../../../contracts/unit-weights'
import { mean, standardDeviation, sumByCode } from '../../../numerics/vectors'
import { getOutputWidth, LEAF, type Tree } from '../../../predictors/tree'
import type { TreeSum } from '../../../predictors/tree-sum'
import {
  computeExpectedEvents,
  computePartialLikelihood,
} from '../../../survival/partial-likelihood'
import { createRiskSets } from '../../../survival/risk-sets'
import { getSurvivalFollowUp, type SurvivalFollowUp } from '../../../table/censoring'
import { getMeasurements, type TrainingData } from '../../../table/frame'
import { LeafCurves } from './leaf-curves'
import { createClassTargets, type Targets } from './node-rows'

/** Splits use follow-up to this multiple of the last horizon, since later effects may differ. */
const FOLLOW_UP_MULTIPLE = 2

/** The rows that a tree was grown on. */
export interface Bag {
  weights: Float64Array
  /** For each row of positive weight, the offset of its leaf's values. */
  leaves: Int32Array
}

export interface TreeTask {
  targets: Targets
  /** The targets, with mean 0 and variance 1, unless they are classes. */
  responses: Float64Array | null
  /** The outputs of a leaf that holds every row. */
  pooledOutputs: number[]
  /**
   * From a tree of mean targets to one of model outputs. A risk is averaged with the pooled one,
   * which counts as `priorWeight` rows, so that none is 0 or 1.
   */
  fitLeaves(tree: Tree, bag: Bag, priorWeight: number): Tree
  /** The model that averages trees from `fitLeaves`. */
  averageTrees(trees: Tree[]): TreeSum
}

export function createTreeTask(training: TrainingData): TreeTask {
  if (training.outcomeType === 'survival') return createSurvivalTask(getSurvivalFollowUp(training))
  if (training.outcomeType === 'regression') return createRegressionTask(getMeasurements(training))
  return createClassificationTask(training)
}

/** The learner's tolerances suit values of about 1. `spread` is 1 for constant values. */
export function standardiseResponses(values: Float64Array): {
  responses: Float64Array
  centre: number
  spread: number
} {
  const centre = mean(values)
  const spread = standardDeviation(values, centre) || 1
  return { responses: values.map((value) => (value - centre) / spread), centre, spread }
}

/** The weighted proportion of each class that has an output. */
export function computeClassProportions(training: TrainingData): number[] {
  const { outcome, classCount } = training
  return sumByCode(outcome, classCount, normaliseWeights(training))
    .slice(-getOutputWidth(classCount))
    .map((weight) => weight / outcome.length)
}

function createClassificationTask(training: TrainingData): TreeTask {
  const { outcome, classCount } = training
  const pooledOutputs = computeClassProportions(training)
  return {
    targets: createClassTargets(outcome, classCount),
    responses: null,
    pooledOutputs,
    fitLeaves(tree, _bag, priorWeight) {
      const values = tree.values.slice()
      tree.features.forEach((feature, node) => {
        if (feature !== LEAF) return
        const priorProportion = priorWeight / (tree.covers[node] + priorWeight)
        const leaf = tree.links[node]
        pooledOutputs.forEach(
          (pooled, k) => (values[leaf + k] += priorProportion * (pooled - values[leaf + k])),
        )
      })
      return { ...tree, values }
    },
    averageTrees: (trees) => ({
      classCount,
      offsets: pooledOutputs.map(() => 0),
      scale: 1 / trees.length,
      link: classCount === 2 ? 'logit' : 'log',
      trees,
    }),
  }
}

function createRegressionTask(values: Float64Array): TreeTask {
  const { responses, centre, spread } = standardiseResponses(values)
  return {
    targets: { responses },
    responses,
    pooledOutputs: [0],
    fitLeaves: (tree) => tree,
    averageTrees: (trees) => ({
      classCount: 1,
      offsets: [centre],
      scale: spread / trees.length,
      link: 'identity',
      trees,
    }),
  }
}

function createSurvivalTask(followUp: SurvivalFollowUp): TreeTask {
  const { responses } = standardiseResponses(computeLogRankScores(followUp))
  const curves = new LeafCurves(followUp)
  return {
    targets: { responses },
    responses,
    pooledOutputs: [curves.pooledRisk],
    fitLeaves: (tree, { weights, leaves }, priorWeight) =>
      curves.fitLeaves(tree, weights, leaves, priorWeight),
    averageTrees: (trees) => ({
      classCount: 2,
      offsets: [0],
      scale: 1 / trees.length,
      link: 'cloglog',
      trees,
      timeCount: followUp.curveTimes.length,
    }),
  }
}

/** The martingale residuals at equal hazards (Hothorn and Lausen 2003), under competing events Fine and Gray's. */
function computeLogRankScores(followUp: SurvivalFollowUp): Float64Array {
  const maxTime = FOLLOW_UP_MULTIPLE * Math.max(...followUp.horizons)
  const events = followUp.events.map((isEvent, row) =>
    followUp.times[row] <= maxTime ? isEvent : 0,
  )
  const riskSets = createRiskSets({ ...followUp, events })
  const nullFit = computePartialLikelihood(riskSets, new Float64Array(events.length))
  return computeExpectedEvents(riskSets, nullFit).map((expected, row) => events[row] - expected)
}
