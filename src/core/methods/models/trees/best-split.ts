// Reads histograms for the split that removes the most impurity (Breiman et al. 1984).
import { MAX_BINS, type Bins } from './bins'
import { LevelOrder } from './level-order'
import type { NodeRows } from './node-rows'
import { unpackWeight } from './packed-sums'

export const NO_FEATURE = -1
export const ALL_BINS = Uint8Array.from({ length: MAX_BINS }, (_, bin) => bin)
const BINS_UP_TO = Array.from(ALL_BINS, (last) => ALL_BINS.map((bin) => +(bin <= last)))

/** A gain this small relative to the node's impurity is rounding error. */
const MIN_RELATIVE_GAIN = 1e-12
/** Up to this many levels gain no more by chance than a numeric feature does. */
const MAX_UNPENALISED_LEVELS = 6
/** The fraction of a normal variance that a cut at the mean explains. */
const EXPLAINED_FRACTION = 2 / Math.PI

export interface SplitConstraints {
  /** The L2 penalty on leaf values, in units of row weight (Chen and Guestrin 2016). */
  penalty: number
  /** Per feature: 1 if the right child's mean must be the higher, −1 if the lower, or 0. */
  directions: Int8Array
}

export class BestSplit {
  feature = NO_FEATURE

  readonly #bins: Bins
  readonly #node: NodeRows
  readonly #constraints?: SplitConstraints
  readonly #levels: LevelOrder
  readonly #goesLeft = new Uint8Array(MAX_BINS)
  readonly #excesses: Float64Array
  #lastLeftBin = 0

  // On the scale of the histograms.
  #gain = 0
  #gainScale = 1
  #weight = 0
  #minWeight = 0
  #mean = 0
  #penalty = 0

  constructor(bins: Bins, node: NodeRows, constraints?: SplitConstraints) {
    this.#constraints = constraints
    this.#bins = bins
    this.#node = node
    this.#levels = new LevelOrder(node.width)
    this.#excesses = new Float64Array(node.width)
  }

  /** Resets the search for the open node. A child's weight must exceed `minWeight`. */
  reset(minWeight: number): void {
    const { width, total, impurity, responseScale } = this.#node
    this.feature = NO_FEATURE
    this.#gainScale = width === 1 ? (responseScale * responseScale) / 2 : 1
    this.#gain = MIN_RELATIVE_GAIN * impurity * this.#gainScale
    this.#weight = width === 1 ? unpackWeight(total) : total
    this.#minWeight = minWeight
    this.#mean = (total - this.#weight) / this.#weight
    this.#penalty = (this.#constraints?.penalty ?? 0) * this.#node.weightScale
  }

  /** The impurity removed, as a fraction of the node's weight. */
  gain(): number {
    return this.#gain / this.#gainScale
  }

  /** 1 for each bin of the chosen feature that goes left. */
  sides(): Uint8Array {
    return this.#bins.isCategorical[this.feature] ? this.#goesLeft : BINS_UP_TO[this.#lastLeftBin]
  }

  /** Evaluates `feature`. From `index`, `sums` covers the first `count` of the ascending `bins`. */
  evaluateFeature(
    feature: number,
    sums: Float64Array,
    index: number,
    bins: Uint8Array,
    count: number,
  ): void {
    if (count < 2) return
    if (this.#bins.isCategorical[feature]) {
      this.#levels.read(sums, index, bins, count)
      return this.#evaluateLevels(feature)
    }
    const cut = this.#scan(feature, sums, index, count)
    if (cut < 0) return
    this.feature = feature
    this.#lastLeftBin = bins[cut]
  }

  /**
   * Sorted by mean response, levels can be cut like numbers, which finds the best of all
   * groupings. With more than two classes, the order by each class's proportion is tried.
   */
  #evaluateLevels(feature: number): void {
    const { width, present, presentCount, chanceGain, weight } = this.#node
    const levels = this.#levels
    // Without this, a predictor with many levels wins splits by chance alone.
    const extraLevels = Math.max(0, levels.count - MAX_UNPENALISED_LEVELS)
    const penalty = (extraLevels * EXPLAINED_FRACTION * chanceGain * this.#gainScale) / weight
    const hasOneOrder = width === 1 || levels.count <= 2
    for (let j = 0; j < (hasOneOrder ? 1 : presentCount); j++) {
      const before = this.#gain
      this.#gain += penalty
      const cut = this.#scan(feature, levels.sortBy(hasOneOrder ? 0 : present[j]), 0, levels.count)
      this.#gain = cut < 0 ? before : this.#gain - penalty
      if (cut < 0) continue
      this.feature = feature
      levels.markLighterSide(cut, this.#goesLeft)
    }
  }

  /**
   * The last position left of the cut that raises the gain most, or −1 if none does. A cut gains
   * Σ excess² / (left · right), where the excess of a class, or of the response, is its sum on the
   * left beyond what the node's mean would give. Comparing products saves a division per bin.
   */
  #scan(feature: number, sums: Float64Array, index: number, count: number): number {
    if (this.#constraints)
      return this.#scanConstrained(sums, index, count, this.#constraints.directions[feature])
    return this.#node.width === 1
      ? this.#scanResponses(sums, index, count)
      : this.#scanClasses(sums, index, count)
  }

  #scanResponses(sums: Float64Array, index: number, count: number): number {
    const weight = this.#weight
    const minWeight = this.#minWeight
    const mean = this.#mean
    let gain = this.#gain
    let cut = -1
    let packed = 0
    for (let cell = index, last = index + count - 1; cell < last; cell++) {
      packed += sums[cell]
      const left = unpackWeight(packed)
      const right = weight - left
      const excess = packed - left - mean * left
      if (excess * excess > gain * left * right && left > minWeight && right > minWeight) {
        gain = (excess * excess) / (left * right)
        cut = cell - index
      }
    }
    this.#gain = gain
    return cut
  }

  /** A side with response sum G and weight H scores G² / (H + penalty). */
  #scanConstrained(sums: Float64Array, index: number, count: number, direction: number): number {
    const weight = this.#weight
    const minWeight = this.#minWeight
    const penalty = this.#penalty
    const total = this.#mean * weight
    const unsplitScore = (total * total) / (weight + penalty)
    let score = unsplitScore + this.#gain * weight
    let cut = -1
    let packed = 0
    for (let cell = index, last = index + count - 1; cell < last; cell++) {
      packed += sums[cell]
      const left = unpackWeight(packed)
      const right = weight - left
      const leftSum = packed - left
      const rightSum = total - leftSum
      const leftProduct = leftSum * (right + penalty)
      const rightProduct = rightSum * (left + penalty)
      const numerator = leftSum * leftProduct + rightSum * rightProduct
      const denominator = (left + penalty) * (right + penalty)
      if (numerator <= score * denominator || left <= minWeight || right <= minWeight) continue
      if (direction * (rightProduct - leftProduct) < 0) continue
      score = numerator / denominator
      cut = cell - index
    }
    if (cut >= 0) this.#gain = (score - unsplitScore) / weight
    return cut
  }

  #scanClasses(sums: Float64Array, index: number, count: number): number {
    const { width, means, present, presentCount } = this.#node
    const excesses = this.#excesses
    const minWeight = this.#minWeight
    for (let j = 0; j < presentCount; j++) excesses[j] = 0
    let cut = -1
    let left = 0
    for (let i = 0, cell = index; i < count - 1; i++, cell += width) {
      let binWeight = 0
      for (let j = 0; j < presentCount; j++) binWeight += sums[(cell + present[j]) | 0]
      if (binWeight === 0) continue
      left += binWeight
      const right = this.#weight - left
      if (right <= minWeight) break
      let squares = 0
      for (let j = 0; j < presentCount; j++) {
        const k = present[j]
        const excess = (excesses[j] += sums[(cell + k) | 0] - means[k] * binWeight)
        squares += excess * excess
      }
      if (squares > this.#gain * left * right && left > minWeight) {
        this.#gain = squares / (left * right)
        cut = i
      }
    }
    return cut
  }
}
