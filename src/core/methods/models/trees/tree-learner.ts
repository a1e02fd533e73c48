// Grows classification and regression trees (Breiman et al. 1984), for forests and boosting alike.
import { z } from 'zod'
import { MIN_CELL_PATIENTS } from '../../../table/small-cells'
import { BestSplit, NO_FEATURE, type SplitConstraints } from './best-split'
import type { Bins } from './bins'
import { NodeRows, type Targets } from './node-rows'
import { Slab } from './slab-allocator'
import type { SplitSearchFactory, SplitSearch } from './split-search'
import { LEAF, NO_LEVEL_SET, type Tree } from '../../../predictors/tree'

/** Below this, an impurity, or a child's fraction of the root's weight, is rounding error. */
const EPSILON = 1e-10
const NO_SPLIT = -1

export const leafSizeSchema = z.int().min(1).max(100_000).optional()

export interface TreeOptions {
  targets: Targets
  /** Read afresh for each tree, as `targets` are. A row of no weight is left out. */
  weights: Float64Array
  search: SplitSearchFactory
  depth: number
  /** A leaf must weigh more than this. */
  minLeafWeight: number
  /** Each row's patient. If given, a split leaves `MIN_CELL_PATIENTS` or more on either side. */
  patients?: Int32Array
  /** For a regression tree. Read afresh for each tree. */
  constraints?: SplitConstraints
  /** Optional output: for each row in the tree, the offset of its leaf's values. */
  leaves?: Int32Array
}

export class TreeLearner {
  /** Per feature, the impurity that its splits removed in all the trees so far, times weight. */
  readonly gains: Float64Array

  readonly #bins: Bins
  readonly #options: TreeOptions
  readonly #node: NodeRows
  readonly #best: BestSplit
  readonly #search: SplitSearch
  /** Scratch buffers sized for the largest possible tree; `grow` copies out the used part. */
  readonly #scratchTree: Omit<Tree, 'levelSets'>
  readonly #integers = new Slab<Int32Array>(Int32Array)
  readonly #floats = new Slab<Float64Array>(Float64Array)
  readonly #distinctPatients = new Int32Array(MIN_CELL_PATIENTS)
  #nodeCount = 0
  #minWeight = 0
  #levelSets: number[] = []
  #valueCount = 0

  constructor(bins: Bins, options: TreeOptions) {
    this.#bins = bins
    this.#options = options
    this.#node = new NodeRows(options.targets, bins.frame.rowCount)
    this.#best = new BestSplit(bins, this.#node, options.constraints)
    this.#search = options.search(bins, this.#node)
    this.gains = new Float64Array(bins.counts.length)
    const capacity = 2 * Math.min(bins.frame.rowCount, 2 ** options.depth)
    this.#scratchTree = {
      features: new Int32Array(capacity),
      links: new Int32Array(capacity),
      thresholds: new Float64Array(capacity),
      levelSetStarts: new Int32Array(capacity),
      covers: new Float64Array(capacity),
      values: new Float64Array((capacity / 2) * this.#node.width),
      width: this.#node.width,
      missingSides: bins.sources && new Int32Array(capacity),
    }
  }

  /** A leaf holds its rows' class proportions or mean response. Some row must have weight. */
  grow(): Tree {
    this.#nodeCount = 1
    this.#levelSets = []
    this.#valueCount = 0
    this.#node.openRoot(this.#options.weights)
    this.#minWeight = Math.max(
      this.#options.minLeafWeight * this.#node.weightScale,
      EPSILON * this.#node.weight,
    )
    this.#search.storeHistograms?.(0)
    this.#growOpenNode(0, 0, 0)

    const { features, links, thresholds, levelSetStarts, covers, values, width } = this.#scratchTree
    const { missingSides } = this.#scratchTree
    return {
      features: this.#integers.copy(features, this.#nodeCount),
      links: this.#integers.copy(links, this.#nodeCount),
      thresholds: this.#floats.copy(thresholds, this.#nodeCount),
      levelSetStarts: this.#integers.copy(levelSetStarts, this.#nodeCount),
      covers: this.#floats.copy(covers, this.#nodeCount),
      levelSets: new Int32Array(this.#levelSets),
      values: this.#floats.copy(values, this.#valueCount),
      width,
      ...(missingSides && { missingSides: this.#integers.copy(missingSides, this.#nodeCount) }),
    }
  }

  #growOpenNode(index: number, depth: number, slot: number): void {
    const node = this.#node
    const scratchTree = this.#scratchTree
    scratchTree.covers[index] = node.weight / node.weightScale
    scratchTree.thresholds[index] = 0
    scratchTree.levelSetStarts[index] = NO_LEVEL_SET
    if (scratchTree.missingSides) scratchTree.missingSides[index] = 0
    const middle = depth < this.#options.depth ? this.#splitOpenNode(slot) : NO_SPLIT
    if (middle === NO_SPLIT) return this.#closeLeaf(index)

    const { feature } = this.#best
    const { start, end } = node
    const values = this.#bins.frame.columns[feature]
    if (this.#bins.isCategorical[feature])
      scratchTree.levelSetStarts[index] = this.#appendLevelSet(values, middle)
    else scratchTree.thresholds[index] = this.#computeThreshold(values, middle)
    if (scratchTree.missingSides)
      scratchTree.missingSides[index] = this.#findMissingSide(values, middle)
    const source = (scratchTree.features[index] = this.#bins.sources?.[feature] ?? feature)
    this.gains[source] += this.#best.gain() * scratchTree.covers[index]
    const left = (scratchTree.links[index] = this.#nodeCount)
    this.#nodeCount += 2

    const leftIsSmaller = middle - start <= end - middle
    node.open(leftIsSmaller ? start : middle, leftIsSmaller ? middle : end)
    if (depth + 1 < this.#options.depth) this.#search.storeHistograms?.(slot + 1)
    this.#growOpenNode(leftIsSmaller ? left : left + 1, depth + 1, slot + 1)
    node.open(leftIsSmaller ? middle : start, leftIsSmaller ? end : middle)
    this.#growOpenNode(leftIsSmaller ? left + 1 : left, depth + 1, slot)
  }

  /** Partitions the open node by its best split. Returns the boundary index, or NO_SPLIT. */
  #splitOpenNode(slot: number): number {
    const node = this.#node
    const best = this.#best
    const { patients } = this.#options
    if (node.impurity <= EPSILON) return NO_SPLIT
    // A side with too few patients is rejected, and the search repeated for heavier sides.
    for (
      let minWeight = this.#minWeight;
      node.weight > 2 * minWeight;
      minWeight = 2 * minWeight + node.weightScale
    ) {
      best.reset(minWeight)
      this.#search.search(best, slot)
      if (best.feature === NO_FEATURE) break
      const middle = node.partition(this.#bins, best.feature, best.sides())
      if (
        !patients ||
        (this.#hasEnoughPatients(patients, node.start, middle) &&
          this.#hasEnoughPatients(patients, middle, node.end))
      )
        return middle
    }
    return NO_SPLIT
  }

  #hasEnoughPatients(patients: Int32Array, start: number, end: number): boolean {
    const { rows } = this.#node
    const distinct = this.#distinctPatients
    let count = 0
    for (let i = start; i < end && count < MIN_CELL_PATIENTS; i++) {
      const patient = (distinct[count] = patients[rows[i]])
      let index = 0
      while (distinct[index] !== patient) index++
      if (index === count) count++
    }
    return count === MIN_CELL_PATIENTS
  }

  /** 1 if the node's missing values went right, or if it has none and most of its rows did. */
  #findMissingSide(values: Float64Array, middle: number): number {
    const { rows, start, end } = this.#node
    for (let i = start; i < end; i++) if (Number.isNaN(values[rows[i]])) return +(i >= middle)
    return +(end - middle > middle - start)
  }

  #closeLeaf(index: number): void {
    const { means, rows, start, end } = this.#node
    this.#scratchTree.features[index] = LEAF
    this.#scratchTree.links[index] = this.#valueCount
    const { leaves } = this.#options
    if (leaves) for (let i = start; i < end; i++) leaves[rows[i]] = this.#valueCount
    for (let k = 0; k < means.length; k++) this.#scratchTree.values[this.#valueCount++] = means[k]
  }

  /** Halfway between the two sides' nearest values. */
  #computeThreshold(values: Float64Array, middle: number): number {
    const { rows, start, end } = this.#node
    let below = -Infinity
    let above = Infinity
    for (let i = start; i < middle; i++) if (values[rows[i]] > below) below = values[rows[i]]
    for (let i = middle; i < end; i++) if (values[rows[i]] < above) above = values[rows[i]]
    // One side holds only missing values, so every observed value goes to the other.
    if (below === -Infinity) return -Number.MAX_VALUE
    if (above === Infinity) return Number.MAX_VALUE
    const halfway = below / 2 + above / 2
    // Between adjacent doubles, halfway may round up to the one that must go right.
    return halfway < above ? halfway : below
  }

  /** Records the levels of the rows that went left, and returns the level set's offset. */
  #appendLevelSet(levels: Float64Array, middle: number): number {
    const { rows, start } = this.#node
    const sets = this.#levelSets
    const set = sets.push(0) - 1
    for (let i = start; i < middle; i++) {
      if (Number.isNaN(levels[rows[i]])) continue
      const level = levels[rows[i]] | 0
      for (; sets[set] <= level >> 5; sets[set]++) sets.push(0)
      sets[set + 1 + (level >> 5)] |= 1 << level
    }
    return set
  }
}
