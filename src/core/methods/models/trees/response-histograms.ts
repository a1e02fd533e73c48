// Histograms of a regression tree's responses over every feature, which is where boosting spends
// its time. The features never change, so their codes are packed four to a word, read at once.
import { ALL_BINS, type BestSplit } from './best-split'
import type { Bins } from './bins'
import type { NodeRows } from './node-rows'

const BATCH_SIZE = 8
/** Histogram stride. It exceeds 256, since a power-of-two stride causes cache conflicts. */
const STRIDE = 264
/** Eight histograms, zeroed after use. The fixed size avoids bounds checks. */
const scratch = new Float64Array(BATCH_SIZE * STRIDE)

export class ResponseHistograms {
  readonly #bins: Bins
  readonly #node: NodeRows
  readonly #features: Int32Array
  readonly #words: Int32Array
  /** Each holds one node's histograms, in feature-major order. */
  readonly #slots: Float64Array[] = []
  readonly #slotSize: number

  constructor(bins: Bins, node: NodeRows, features: Int32Array) {
    this.#bins = bins
    this.#node = node
    this.#features = features
    this.#words = packCodes(bins, features)
    this.#slotSize = features.reduce((size, feature) => size + bins.counts[feature], 0)
  }

  search(best: BestSplit, slotIndex: number): void {
    const { counts } = this.#bins
    const features = this.#features
    const sums = this.#slots[slotIndex]
    for (let i = 0, index = 0; i < features.length; index += counts[features[i++]])
      best.evaluateFeature(features[i], sums, index, ALL_BINS, counts[features[i]])
  }

  /** Only the smaller child is accumulated: its sibling's histograms are derived by subtraction. */
  storeHistograms(slotIndex: number): void {
    const { counts, frame } = this.#bins
    const features = this.#features
    const sums = (this.#slots[slotIndex] ??= new Float64Array(this.#slotSize))
    const parent = slotIndex > 0 ? this.#slots[slotIndex - 1] : null
    let index = 0
    for (let i = 0; i < features.length; i++) {
      if (i % BATCH_SIZE === 0)
        accumulateHistograms(
          this.#words,
          (i >> 2) * frame.rowCount,
          this.#node,
          features.length - i > 4,
        )
      const offset = (i % BATCH_SIZE) * STRIDE
      for (let slot = offset, end = offset + counts[features[i]]; slot < end; slot++, index++) {
        const sum = (sums[index] = scratch[slot])
        scratch[slot] = 0
        if (parent) parent[index] -= sum
      }
    }
    // The histograms past the last feature were accumulated too, all in their first bin.
    for (let offset = 0; offset < BATCH_SIZE; offset++) scratch[offset * STRIDE] = 0
  }
}

/** Row-major within each group of eight features, two words per row. */
function packCodes({ codes, frame }: Bins, features: Int32Array): Int32Array {
  const { rowCount } = frame
  const words = new Int32Array(2 * Math.ceil(features.length / BATCH_SIZE) * rowCount)
  features.forEach((feature, i) => {
    const from = feature * rowCount
    const to = 2 * (i >> 3) * rowCount + ((i >> 2) & 1)
    const shift = 8 * (i % 4)
    for (let row = 0; row < rowCount; row++) words[to + 2 * row] |= codes[from + row] << shift
  })
  return words
}

function accumulateHistograms(
  words: Int32Array,
  first: number,
  node: NodeRows,
  usesBothWords: boolean,
): void {
  const { rows, amounts, start, end } = node
  for (let i = start; i < end; i++) {
    const row = rows[i]
    const index = (first + (row << 1)) | 0
    const low = words[index]
    const amount = amounts[row]
    scratch[low & 255] += amount
    scratch[STRIDE + ((low >> 8) & 255)] += amount
    scratch[2 * STRIDE + ((low >> 16) & 255)] += amount
    scratch[3 * STRIDE + (low >>> 24)] += amount
    if (!usesBothWords) continue
    const high = words[index | 1]
    scratch[4 * STRIDE + (high & 255)] += amount
    scratch[5 * STRIDE + ((high >> 8) & 255)] += amount
    scratch[6 * STRIDE + ((high >> 16) & 255)] += amount
    scratch[7 * STRIDE + (high >>> 24)] += amount
  }
}
