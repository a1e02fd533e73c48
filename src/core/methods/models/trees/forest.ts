// Grows a random forest (Breiman 2001), drawing whole patients into each tree's bag.
import { z } from 'zod'
import type { Random } from '../../../numerics/random'
import { createIndices } from '../../../numerics/vectors'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { OutcomeTypeId, TrainingData } from '../../../table/frame'
import { binFrame, type Bins } from './bins'
import { SmallDraws } from './small-draws'
import { createRandomFeatureSearch } from './split-search'
import type { Tree } from '../../../predictors/tree'
import { TreeLearner } from './tree-learner'
import { createTreeTask, type Bag, type TreeTask } from './tree-task'

export const FOREST_SOURCE = 'Breiman L. Random forests. Machine Learning 2001;45:5–32.'
export const treeCountSchema = z.int().min(10).max(10_000)
export const MAX_TREE_DEPTH = 200
const ROWS_PER_LEAF_ROW = 1000
/** Breiman's default for regression, and Ishwaran and Kogalur's for survival. */
const MIN_DEFAULT_LEAF_SIZES = { classification: 1, regression: 5, survival: 15 }
/** The expected fraction of patients in a bootstrap sample. */
const SUBSAMPLE_FRACTION = 0.632

export interface ForestSettings {
  trees: number
  featuresPerSplit?: number
  leafSize?: number
  depth?: number
}

/** Receives each tree and its out-of-bag rows. */
export interface TreeObserver {
  observe(tree: Tree, outOfBag: Int32Array, bag: Bag): void
}

/** Training rows prepared once for any number of forests. */
export interface ForestTraining extends TrainingData {
  bins: Bins
  task: TreeTask
  /** With a mean of 1. */
  weights: Float64Array
  /** Consecutive patient indices, those with positive weight first. */
  patients: Int32Array
  /** How many have any weight. Only they are drawn, so no bag is weightless. */
  patientCount: number
}

export function prepareForest(training: TrainingData): ForestTraining {
  const weights = normaliseWeights(training)
  const patientIndices = new Map<number, number>()
  training.patients.forEach((patient, row) => {
    if (weights[row] > 0 && !patientIndices.has(patient))
      patientIndices.set(patient, patientIndices.size)
  })
  return {
    ...training,
    bins: binFrame(training.frame),
    task: createTreeTask(training),
    weights,
    patients: training.patients.map(
      (patient) => patientIndices.get(patient) ?? patientIndices.size,
    ),
    patientCount: patientIndices.size,
  }
}

/** Small tables get fully grown trees. On large ones the leaves grow, not the model's size. */
export function computeLeafSize(
  rowCount: number,
  { leafSize }: ForestSettings,
  outcomeType: OutcomeTypeId = 'classification',
): number {
  const minSize = Math.min(MIN_DEFAULT_LEAF_SIZES[outcomeType], Math.round(Math.sqrt(rowCount) / 2))
  return leafSize ?? Math.max(minSize, Math.ceil(rowCount / ROWS_PER_LEAF_ROW))
}

/** For a response, Breiman's p / 3 but within √p to 3√p, which bounds a wide table's time. */
export function computeFeaturesPerSplit(featureCount: number, hasResponses: boolean): number {
  const root = Math.sqrt(featureCount)
  if (!hasResponses) return Math.floor(root)
  return Math.ceil(Math.max(root, Math.min(featureCount / 3, 3 * root)))
}

/** Passes each tree to `observers`, and returns each feature's mean impurity decrease per tree. */
export function growForest(
  training: ForestTraining,
  settings: ForestSettings,
  random: Random,
  observers: TreeObserver[],
  features = createIndices(training.frame.features.length),
): Float64Array {
  const { rowCount } = training.frame
  const { targets, responses } = training.task
  const featuresPerSplit =
    settings.featuresPerSplit ?? computeFeaturesPerSplit(features.length, responses !== null)
  const smallDraws = new SmallDraws(random)
  const bag = { weights: new Float64Array(rowCount), leaves: new Int32Array(rowCount) }
  const learner = new TreeLearner(training.bins, {
    targets,
    weights: bag.weights,
    // A leaf of a few patients would reveal their measurements or the order of their events.
    ...(responses && { patients: training.patients, leaves: bag.leaves }),
    search: createRandomFeatureSearch(
      features,
      Math.min(featuresPerSplit, features.length),
      smallDraws,
    ),
    depth: settings.depth ?? MAX_TREE_DEPTH,
    minLeafWeight: computeLeafSize(rowCount, settings, training.outcomeType) - 1,
  })
  const draws = new Int32Array(training.patientCount + 1)
  const outOfBag = new Int32Array(rowCount)
  const drawPatients = responses ? drawSubsample : drawBootstrapSample
  for (let treeIndex = 0; treeIndex < settings.trees; treeIndex++) {
    drawPatients(draws, training.patientCount, smallDraws)
    const outOfBagRows = outOfBag.subarray(0, fillBag(training, draws, bag.weights, outOfBag))
    const tree = learner.grow()
    for (const observer of observers) observer.observe(tree, outOfBagRows, bag)
  }
  return learner.gains.map((gain) => gain / settings.trees)
}

function drawBootstrapSample(draws: Int32Array, patientCount: number, random: SmallDraws): void {
  draws.fill(0)
  for (let i = 0; i < patientCount; i++) draws[random.below(patientCount)]++
}

/** Without replacement (Floyd's algorithm), so that a leaf's weight counts distinct rows. */
function drawSubsample(draws: Int32Array, patientCount: number, random: SmallDraws): void {
  draws.fill(0)
  const sampleSize = Math.ceil(SUBSAMPLE_FRACTION * patientCount)
  for (let last = patientCount - sampleSize; last < patientCount; last++) {
    const patient = random.below(last + 1)
    draws[draws[patient] ? last : patient] = 1
  }
}

/** Weighs each row by its patient's draws, lists the rows never drawn, and returns how many. */
function fillBag(
  { patients, weights }: ForestTraining,
  draws: Int32Array,
  bagWeights: Float64Array,
  outOfBag: Int32Array,
): number {
  let count = 0
  for (let row = 0; row < patients.length; row++) {
    const drawCount = draws[patients[row]]
    bagWeights[row] = drawCount * weights[row]
    outOfBag[count] = row
    count += +(drawCount === 0)
  }
  return count
}
