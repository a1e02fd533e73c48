// Sums of a node's rows by bin, for any targets and any features. This is where a forest spends
// its time. `| 0` and Math.imul spare the engine an overflow check on every index.
import { ALL_BINS, type BestSplit } from './best-split'
import { MAX_BINS, type Bins } from './bins'
import type { NodeRows } from './node-rows'

/** Several features in one pass read a row once, and let the processor overlap their additions. */
const BATCH_SIZE = 6
/** Histogram stride. It exceeds 256, since a power-of-two stride causes cache conflicts. */
const STRIDE = 264
/** Below this many rows per bin, skipping the empty bins is faster. */
const SPARSE_ROWS_PER_BIN = 0.2

export class Histograms {
  readonly #bins: Bins
  readonly #node: NodeRows
  /** One histogram per feature of the batch, zeroed after use. */
  readonly #scratch: Float64Array
  /** A bit for each bin that holds a row. Clear between features. */
  readonly #marks = new Int32Array(MAX_BINS / 32)
  readonly #occupiedBins = new Uint8Array(MAX_BINS)
  readonly #occupiedSums: Float64Array

  constructor(bins: Bins, node: NodeRows) {
    this.#bins = bins
    this.#node = node
    this.#scratch = new Float64Array(BATCH_SIZE * STRIDE * node.width)
    this.#occupiedSums = new Float64Array(MAX_BINS * node.width)
  }

  /** Passes to `best` the open node's histogram of each of the first `count` features. */
  evaluateFeatures(best: BestSplit, features: Int32Array, count: number): void {
    const { width, start, end } = this.#node
    const scratch = this.#scratch
    for (let i = 0; i < count; i++) {
      if (i % BATCH_SIZE === 0) this.#accumulate(features, i, Math.min(BATCH_SIZE, count - i))
      const feature = features[i]
      const binCount = this.#bins.counts[feature]
      const index = (i % BATCH_SIZE) * STRIDE * width
      if (end - start < SPARSE_ROWS_PER_BIN * binCount) {
        const occupied = this.#takeOccupied(feature, index)
        best.evaluateFeature(feature, this.#occupiedSums, 0, this.#occupiedBins, occupied)
      } else {
        best.evaluateFeature(feature, scratch, index, ALL_BINS, binCount)
        for (let cell = index, stop = index + binCount * width; cell < stop; cell++)
          scratch[cell] = 0
      }
    }
  }

  #accumulate(features: Int32Array, first: number, count: number): void {
    const { codes, frame } = this.#bins
    const { rows, cells, amounts, width, start, end } = this.#node
    const scratch = this.#scratch
    const last = first + count - 1
    const a = features[first] * frame.rowCount
    const b = features[Math.min(first + 1, last)] * frame.rowCount
    const c = features[Math.min(first + 2, last)] * frame.rowCount
    const d = features[Math.min(first + 3, last)] * frame.rowCount
    const e = features[Math.min(first + 4, last)] * frame.rowCount
    const f = features[last] * frame.rowCount
    for (let i = start; i < end; i++) {
      const row = rows[i]
      const amount = amounts[row]
      const cell = cells[row]
      scratch[getCellIndex(0, codes[(a + row) | 0], width, cell)] += amount
      if (count > 1) scratch[getCellIndex(1, codes[(b + row) | 0], width, cell)] += amount
      if (count > 2) scratch[getCellIndex(2, codes[(c + row) | 0], width, cell)] += amount
      if (count > 3) scratch[getCellIndex(3, codes[(d + row) | 0], width, cell)] += amount
      if (count > 4) scratch[getCellIndex(4, codes[(e + row) | 0], width, cell)] += amount
      if (count > 5) scratch[getCellIndex(5, codes[(f + row) | 0], width, cell)] += amount
    }
  }

  /** Moves the non-empty bins out of the histogram at `index`, in order. Returns their count. */
  #takeOccupied(feature: number, index: number): number {
    const { codes, frame, counts } = this.#bins
    const { rows, width, start, end } = this.#node
    const scratch = this.#scratch
    const marks = this.#marks
    const column = feature * frame.rowCount
    for (let i = start; i < end; i++) {
      const bin = codes[(column + rows[i]) | 0]
      marks[bin >> 5] |= 1 << bin
    }
    let count = 0
    for (let word = 0, last = (counts[feature] - 1) >> 5; word <= last; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= (bits - 1) | 0, count++) {
        const bin = (word << 5) | (31 - Math.clz32(bits & ((0 - bits) | 0)))
        this.#occupiedBins[count] = bin
        for (let k = 0; k < width; k++) {
          this.#occupiedSums[count * width + k] = scratch[index + bin * width + k]
          scratch[index + bin * width + k] = 0
        }
      }
      marks[word] = 0
    }
    return count
  }
}

function getCellIndex(slot: number, bin: number, width: number, cell: number): number {
  return (Math.imul(slot * STRIDE + bin, width) + cell) | 0
}
