// Gradient boosting as a model, for every outcome type. Unless they are given, the depth and the
// rounds are chosen by cross-validation over the patients of the training rows.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { defineModel, type FitDiagnostics } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { Random } from '../../../numerics/random'
import { argSortDescending, sum } from '../../../numerics/vectors'
import { LEAF, type Tree } from '../../../predictors/tree'
import { toTreeScores, treeSumPredictor, type TreeSum } from '../../../predictors/tree-sum'
import { createKFoldSplits } from '../../../resampling/k-fold'
import { OUTCOME_TYPE_IDS, type TrainingData } from '../../../table/frame'
import { computeBoostedLeafSize } from './boosting'
import { computeFeaturesPerSplit } from './forest'
import { MAX_FEATURES_SHOWN } from './forest-findings'
import { GradientBooster, type CrossValidatedRounds } from './gradient-booster'
import { binIncompleteFrame } from './incomplete-bins'
import { createObjective } from './objectives'
import { leafSizeSchema } from './tree-learner'

const FOLD_COUNT = 5
/** Without `rounds`, the learning rates of all rounds sum to at most this. */
const MAX_STEP_SUM = 50
const MAX_ROUNDS = 5000
/** Rows × classes. Cross-validation holds eight arrays of this length. */
const MAX_SCORE_COUNT = 5_000_000
/** Tried in turn until one is not clearly better than the last. At depth 1, effects are additive. */
const DEPTHS = [1, 3, 6]
/** In total held-out log likelihood. Sampling alone often makes a smaller difference. */
const MIN_DEPTH_GAIN = 2
/** Above this, interactions cost little to estimate and a search costs much time. */
const LARGE_TABLE = { rowCount: 20_000, depths: [4] }

const fractionSchema = z.number().min(0.01).max(1)
const parameters = z.strictObject({
  rounds: z.int().min(1).max(MAX_ROUNDS).optional(),
  depth: z.int().min(1).max(10).optional(),
  learningRate: z.number().min(0.001).max(1).optional(),
  leafSize: leafSizeSchema,
  rowFraction: fractionSchema.default(0.6),
  featureFraction: fractionSchema.optional(),
  lambda: z.number().min(0).max(10_000).default(1),
})
type Settings = z.infer<typeof parameters>

export interface BoostingDiagnostics extends FitDiagnostics {
  kind: 'gradient-boosting'
  rounds: number
  depth: number
  learningRate: number
  /** Each feature's proportion of the total gain, largest first. */
  importances: { name: string; proportion: number }[]
}

export const gradientBoosting = defineModel<Settings, TreeSum>({
  id: 'gradient-boosting',
  source:
    'Chen T, Guestrin C. XGBoost: a scalable tree boosting system. Proceedings of the 22nd ACM ' +
    'SIGKDD International Conference on Knowledge Discovery and Data Mining 2016:785–794.',
  parameters,
  ...treeSumPredictor,
  outcomeTypes: OUTCOME_TYPE_IDS,
  acceptsMissingValues: true,

  checkSize({ rows, classCount }) {
    if (rows * classCount > MAX_SCORE_COUNT)
      throw new UserError('methods.gradient-boosting.errors.tooLarge', { rows, classCount })
  },

  fit(training, settings, { random }) {
    const fitter = createFitter(training, settings, random)
    const { depth, rounds } = settings
    return fitter.fit(depth && rounds ? { depth, rounds } : fitter.crossValidate())
  },

  fitOutOfBag(training, settings, { random }) {
    const fitter = createFitter(training, settings, random)
    const best = fitter.crossValidate()
    const state = fitter.fit(best)
    const width = best.scores.length
    const outputs = new Float64Array(training.frame.rowCount * width).map((_, index) =>
      fitter.toOutput(best.scores[index % width][Math.floor(index / width)]),
    )
    return { state, scores: toTreeScores(state, outputs) }
  },

  findings({ boosting }, { frame }): BoostingDiagnostics {
    const { gains, ...chosen } = boosting as NonNullable<TreeSum['boosting']>
    const total = sum(gains)
    const importances = Array.from(argSortDescending(gains).subarray(0, MAX_FEATURES_SHOWN))
      .filter((j) => gains[j] > 0)
      .map((j) => ({ name: frame.features[j].name, proportion: gains[j] / total }))
    return { kind: 'gradient-boosting', ...chosen, importances }
  },
})

interface Fitter {
  crossValidate(): CrossValidatedRounds & { depth: number }
  fit(chosen: { depth: number; rounds: number }): TreeSum
  toOutput(score: number): number
}

function createFitter(training: TrainingData, settings: Settings, random: Random): Fitter {
  const { frame, patients, classCount } = training
  const { rowCount } = frame
  const rows = { bins: binIncompleteFrame(frame), patients, weights: normaliseWeights(training) }
  const objective = createObjective(training, rows.weights)
  const { learningRate = computeLearningRate(rowCount), featureFraction } = settings
  const featureCount = rows.bins.counts.length
  const shared = {
    ...settings,
    learningRate,
    leafSize: settings.leafSize ?? computeBoostedLeafSize(rowCount),
    featuresPerSplit: featureFraction
      ? Math.ceil(featureFraction * featureCount)
      : computeFeaturesPerSplit(featureCount, true),
  }
  const createBooster = (depth: number, rounds: number): GradientBooster =>
    new GradientBooster(rows, objective, { ...shared, depth, rounds }, random)
  const toOutput = (score: number): number => objective.centre + objective.spread * score

  return {
    toOutput,
    crossValidate() {
      const strata = training.followUp?.events ?? training.outcome
      const splits = createKFoldSplits({ strata, patients }, FOLD_COUNT, random)
      const { rounds = Math.min(MAX_ROUNDS, Math.ceil(MAX_STEP_SUM / learningRate)) } = settings
      const tryDepth = (depth: number): ReturnType<Fitter['crossValidate']> => ({
        depth,
        ...createBooster(depth, rounds).crossValidate(splits, !settings.rounds),
      })
      const defaultDepths = rowCount > LARGE_TABLE.rowCount ? LARGE_TABLE.depths : DEPTHS
      const [firstDepth, ...otherDepths] = settings.depth ? [settings.depth] : defaultDepths
      let best = tryDepth(firstDepth)
      for (const depth of otherDepths) {
        const trial = tryDepth(depth)
        if ((best.loss - trial.loss) * objective.observationCount < MIN_DEPTH_GAIN) break
        best = trial
      }
      return best
    },
    fit({ depth, rounds }) {
      const { trees, gains } = createBooster(depth, rounds).fitAllRows()
      return {
        classCount,
        offsets: objective.initialScores.map(toOutput),
        scale: objective.spread,
        link: 'identity',
        trees: trees.flatMap((outputTrees, output) =>
          outputTrees.map((tree) => widenTree(tree, output, trees.length)),
        ),
        boosting: {
          rounds,
          depth,
          learningRate,
          gains: [...gains.subarray(0, frame.features.length)],
        },
      }
    },
  }
}

/** 0.05 up to 2,000 rows, rising with √n to 0.3, so that a large table needs fewer rounds. */
export function computeLearningRate(rowCount: number): number {
  return Math.min(Math.max(Math.round(5 * Math.sqrt(rowCount / 2000)), 5), 30) / 100
}

/** `tree`, of one output, as one of `width` outputs of which the others are 0. */
function widenTree(tree: Tree, output: number, width: number): Tree {
  if (width === 1) return tree
  const values = new Float64Array(tree.values.length * width)
  tree.values.forEach((value, leaf) => (values[leaf * width + output] = value))
  const links = tree.links.map((link, node) => (tree.features[node] === LEAF ? link * width : link))
  return { ...tree, links, values, width }
}
