// How much each tree's out-of-bag error rises when one feature is permuted (Breiman 2001). The error
// is the misclassification rate, or the mean squared error of the standardised responses.
import type { Random } from '../../../numerics/random'
import type { ForestTraining, TreeObserver } from './forest'
import { findChild, LEAF, findLeaf, getLeafVote, type Tree } from '../../../predictors/tree'

export class PermutationImportance implements TreeObserver {
  readonly #training: ForestTraining
  readonly #random: Random
  readonly #signedTotals: Float64Array
  readonly #absoluteTotals: Float64Array
  /** Per feature, the weighted sum of the rises in the current tree's errors. */
  readonly #losses: Float64Array
  /** Per feature, the last traversal in which its permuted value diverged from the row's path. */
  readonly #lastDivergence: Float64Array
  #traversalId = 0
  #treeCount = 0

  constructor(training: ForestTraining, random: Random) {
    const featureCount = training.frame.features.length
    this.#training = training
    this.#random = random
    this.#signedTotals = new Float64Array(featureCount)
    this.#absoluteTotals = new Float64Array(featureCount)
    this.#losses = new Float64Array(featureCount)
    this.#lastDivergence = new Float64Array(featureCount)
  }

  /** Per feature, the mean over trees of the rise in error. */
  signed(): Float64Array {
    return this.#signedTotals.map((total) => total / this.#treeCount)
  }

  /** Per feature, the mean over trees of the size of the change in error. */
  absolute(): Float64Array {
    return this.#absoluteTotals.map((total) => total / this.#treeCount)
  }

  observe(tree: Tree, outOfBag: Int32Array): void {
    this.#treeCount++
    const sourceRows = this.#random.shuffle(outOfBag.slice())
    let weight = 0
    for (let i = 0; i < outOfBag.length; i++) {
      weight += this.#training.weights[outOfBag[i]]
      this.#addLosses(tree, outOfBag[i], sourceRows[i])
    }
    for (const feature of tree.features) {
      if (feature === LEAF || this.#losses[feature] === 0) continue
      this.#signedTotals[feature] += this.#losses[feature] / weight
      this.#absoluteTotals[feature] += Math.abs(this.#losses[feature]) / weight
      this.#losses[feature] = 0
    }
  }

  /** Only a feature on the row's path can change its vote, and only after the paths diverge. */
  #addLosses(tree: Tree, row: number, sourceRow: number): void {
    const { frame, weights } = this.#training
    const { columns } = frame
    const { features, links } = tree
    const traversalId = ++this.#traversalId
    const error = this.#computeError(tree, findLeaf(tree, columns, row), row)
    for (let node = 0; features[node] !== LEAF;) {
      const permuted = features[node]
      let permutedNode = findChild(tree, node, columns[permuted][sourceRow])
      node = findChild(tree, node, columns[permuted][row])
      if (permutedNode === node || this.#lastDivergence[permuted] === traversalId) continue
      this.#lastDivergence[permuted] = traversalId
      for (let feature = features[permutedNode]; feature !== LEAF; feature = features[permutedNode])
        permutedNode = findChild(
          tree,
          permutedNode,
          columns[feature][feature === permuted ? sourceRow : row],
        )
      const permutedError = this.#computeError(tree, links[permutedNode], row)
      this.#losses[permuted] += (permutedError - error) * weights[row]
    }
  }

  #computeError(tree: Tree, leaf: number, row: number): number {
    const { outcome, task } = this.#training
    if (task.responses) return (tree.values[leaf] - task.responses[row]) ** 2
    return +(getLeafVote(tree, leaf) !== outcome[row])
  }
}
