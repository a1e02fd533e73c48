// A categorical feature's histogram, sorted so that it can be cut like a numeric one's.
import { MAX_BINS } from './bins'
import { unpackWeight } from './packed-sums'

export class LevelOrder {
  /** How many levels the node has. */
  count = 0

  readonly #width: number
  // Per level, in the order read.
  readonly #codes = new Uint8Array(MAX_BINS)
  readonly #weights = new Float64Array(MAX_BINS)
  readonly #sums: Float64Array
  // Per rank in the sorted order.
  readonly #order = new Uint8Array(MAX_BINS)
  readonly #means = new Float64Array(MAX_BINS)
  readonly #sorted: Float64Array

  constructor(width: number) {
    this.#width = width
    this.#sums = new Float64Array(MAX_BINS * width)
    this.#sorted = new Float64Array(MAX_BINS * width)
  }

  /** Keeps the levels that have any weight. */
  read(sums: Float64Array, index: number, codes: Uint8Array, count: number): void {
    const width = this.#width
    let keptCount = 0
    for (let i = 0; i < count; i++) {
      let total = 0
      for (let k = 0; k < width; k++)
        total += this.#sums[keptCount * width + k] = sums[index + i * width + k]
      const weight = width === 1 ? unpackWeight(total) : total
      this.#codes[keptCount] = codes[i]
      this.#weights[keptCount] = weight
      keptCount += +(weight > 0)
    }
    this.count = keptCount
  }

  /** The levels' sums, by ascending proportion of class `k`, or by ascending mean response. */
  sortBy(k: number): Float64Array {
    const { count } = this
    const width = this.#width
    const order = this.#order
    const means = this.#means
    for (let level = 0; level < count; level++) {
      const mean = this.#sums[level * width + k] / this.#weights[level]
      let rank = level
      for (; rank > 0 && means[rank - 1] > mean; rank--) {
        means[rank] = means[rank - 1]
        order[rank] = order[rank - 1]
      }
      means[rank] = mean
      order[rank] = level
    }
    for (let rank = 0; rank < count; rank++)
      for (let cell = 0; cell < width; cell++)
        this.#sorted[rank * width + cell] = this.#sums[order[rank] * width + cell]
    return this.#sorted
  }

  /** Sets 1 for the codes on the lighter side of a cut after rank `cut`, and 0 for all others. */
  markLighterSide(cut: number, marks: Uint8Array): void {
    const order = this.#order
    let weightDifference = 0
    for (let rank = 0; rank < this.count; rank++)
      weightDifference += (rank <= cut ? 1 : -1) * this.#weights[order[rank]]
    const frontIsLighter = weightDifference <= 0
    marks.fill(0)
    for (let rank = 0; rank < this.count; rank++)
      marks[this.#codes[order[rank]]] = +(rank <= cut === frontIsLighter)
  }
}
