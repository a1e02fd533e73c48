// Second-order boosting (Chen and Guestrin 2016). With G and H the sums of a leaf's negative
// gradients and Hessians, its step is G / (H + λ). So a tree is fitted to G / H with weight H.
import { mixBits } from '../../../numerics/random'
import { addOutputs, LEAF, type Tree } from '../../../predictors/tree'
import type { SplitConstraints } from './best-split'
import type { Bins } from './bins'
import type { BoostingRule } from './boosting'
import { sumOverLeaves, sumTargets } from './tree-nodes'

/** Keeps a response finite where a risk rounds to 0 or 1. */
const MIN_HESSIAN = 1e-9
/** Bounds a step on the scale of log-odds, log hazards or standard deviations. */
const MAX_STEP = 20

export interface GradientRows {
  bins: Bins
  patients: Int32Array
  /** With a mean of 1. */
  weights: Float64Array
}

/** One output of one model, for which the next tree is grown. */
export interface GradientProblem {
  /** 1 for the rows that the model may learn from. */
  isTraining: Uint8Array
  residuals: Float64Array
  hessians: Float64Array
  /** Of every row. The tree's outputs are added to them. */
  scores: Float64Array
}

export class GradientRule implements BoostingRule {
  readonly targets: { responses: Float64Array }
  readonly weights: Float64Array
  readonly patients: Int32Array
  readonly constraints: SplitConstraints
  /** What a Hessian of 1 weighs in the current tree. */
  weightScale = 1

  readonly #rows: GradientRows
  readonly #settings: { rowFraction: number; lambda: number }
  /** Starts with the rows outside the current sample. */
  readonly #unsampledRows: Int32Array
  #unsampledCount = 0
  #scores: Float64Array = new Float64Array(0)

  constructor(rows: GradientRows, settings: { rowFraction: number; lambda: number }) {
    const { rowCount, features } = rows.bins.frame
    this.#rows = rows
    this.#settings = settings
    this.#unsampledRows = new Int32Array(rowCount)
    this.targets = { responses: new Float64Array(rowCount) }
    this.weights = new Float64Array(rowCount)
    this.patients = rows.patients
    const directions = Int8Array.from(features, ({ levels, direction = 0 }) =>
      levels ? 0 : direction,
    )
    this.constraints = { penalty: 0, directions }
  }

  /** Sets the next tree's targets and weights, for the patients that the integer `seed` samples. */
  load({ isTraining, residuals, hessians, scores }: GradientProblem, seed: number): void {
    const { weights, patients } = this
    const { responses } = this.targets
    const rowWeights = this.#rows.weights
    const unsampledRows = this.#unsampledRows
    const maxHash = this.#settings.rowFraction * 2 ** 32
    let unsampledCount = 0
    let total = 0
    for (let row = 0; row < weights.length; row++) {
      const isSampled = isTraining[row] & +(mixBits(patients[row] ^ seed) >>> 0 < maxHash)
      const hessian = hessians[row] > MIN_HESSIAN ? hessians[row] : MIN_HESSIAN
      responses[row] = residuals[row] / hessian
      total += weights[row] = isSampled * rowWeights[row] * hessian
      unsampledRows[unsampledCount] = row
      unsampledCount += +(weights[row] === 0)
    }
    this.#unsampledCount = unsampledCount
    this.#scores = scores
    // The boosting loop scales the weights to a mean of 1.
    this.weightScale = weights.length / total
    this.constraints.penalty = this.#settings.lambda * this.weightScale
  }

  /** Under a constraint, a split's midpoint bounds the steps below either side, as in XGBoost. */
  getLeafSteps(tree: Tree): Float64Array {
    const { features, links, covers } = tree
    const { penalty, directions } = this.constraints
    const sums = sumTargets(tree)
    const steps = new Float64Array(tree.values.length)
    const visit = (node: number, low: number, high: number): void => {
      const getStep = (index: number): number =>
        Math.min(Math.max(sums[index] / (covers[index] + penalty), low), high)
      const link = links[node]
      if (features[node] === LEAF) return void (steps[link] = getStep(node))
      const direction = directions[features[node]]
      const middle = (getStep(link) + getStep(link + 1)) / 2
      visit(link, direction < 0 ? middle : low, direction > 0 ? middle : high)
      visit(link + 1, direction > 0 ? middle : low, direction < 0 ? middle : high)
    }
    visit(0, -MAX_STEP, MAX_STEP)
    return steps
  }

  advance(values: Float64Array, leaves: Int32Array, tree: Tree): void {
    const { weights } = this
    const rowWeights = this.#rows.weights
    const scores = this.#scores
    const leafWeights = new Float64Array(values.length)
    for (let row = 0; row < weights.length; row++) {
      const isSampled = +(weights[row] > 0)
      scores[row] += isSampled * values[leaves[row]]
      leafWeights[leaves[row]] += isSampled * rowWeights[row]
    }
    const unsampledRows = this.#unsampledRows.subarray(0, this.#unsampledCount)
    addOutputs(tree, this.#rows.bins.frame, unsampledRows, scores)
    // Shapley values then count from the mean over rows, and not one weighted by Hessians.
    tree.covers.set(sumOverLeaves(tree, (node) => leafWeights[tree.links[node]]))
  }
}
