// Cost-complexity pruning (Breiman et al. 1984) on squared error, which for classes is the Brier score.
import { LEAF, NO_LEVEL_SET, type Tree } from '../../../predictors/tree'
import { sumTargets } from './tree-nodes'

/** A tree whose leaves hold mean targets, which can be cut back to any of its optimal subtrees. */
export class PrunableTree {
  readonly #tree: Tree
  /** By output and then node, the weighted sum of the targets. */
  readonly #sums: Float64Array[]

  constructor(tree: Tree) {
    this.#tree = tree
    this.#sums = Array.from({ length: tree.width }, (_, output) => sumTargets(tree, output))
  }

  /** The smallest subtree that minimises its sum of squared errors plus `cost` for each split. */
  prune(cost: number): Tree {
    const { features, links, thresholds, levelSetStarts, covers, levelSets, width } = this.#tree
    const benefits = new Float64Array(features.length)
    for (let node = features.length - 1; node >= 0; node--) {
      if (features[node] === LEAF) continue
      const [left, right] = [links[node], links[node] + 1]
      const gain = this.#computeFit(left) + this.#computeFit(right) - this.#computeFit(node)
      benefits[node] = Math.max(0, gain - cost + benefits[left] + benefits[right])
    }

    // The nodes that remain, breadth first; the loop also visits those that it appends.
    const nodes = [0]
    const newLinks: number[] = []
    const values: number[] = []
    for (const node of nodes) {
      newLinks.push(benefits[node] > 0 ? nodes.length : values.length)
      if (benefits[node] > 0) nodes.push(links[node], links[node] + 1)
      else values.push(...this.#sums.map((sums) => sums[node] / covers[node]))
    }
    const takeSplits = (source: ArrayLike<number>, leafValue: number): number[] =>
      nodes.map((node) => (benefits[node] > 0 ? source[node] : leafValue))
    return {
      features: Int32Array.from(takeSplits(features, LEAF)),
      links: Int32Array.from(newLinks),
      thresholds: Float64Array.from(takeSplits(thresholds, 0)),
      levelSetStarts: Int32Array.from(takeSplits(levelSetStarts, NO_LEVEL_SET)),
      covers: Float64Array.from(nodes, (node) => covers[node]),
      levelSets,
      values: Float64Array.from(values),
      width,
    }
  }

  /** What predicting the node's means takes off its targets' sum of squares. */
  #computeFit(node: number): number {
    return this.#sums.reduce((total, sums) => total + sums[node] ** 2, 0) / this.#tree.covers[node]
  }
}
