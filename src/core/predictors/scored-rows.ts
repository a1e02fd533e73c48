// The radial kernel between supports and the rows being scored. Tuning scores the same held-out rows
// with every state of a grid. Those states share their scaling and supports, so inner products are
// cached for as long as the scaling lives, and similarities until γ changes.
import { computeCrossProducts } from '../numerics/products'
import { dot, createIndices, allocateColumns } from '../numerics/vectors'
import { takeRows, type Frame } from '../table/frame'
import { standardiseInto, type Scaling } from '../table/standardise'
import { computeNegativeExp } from '../numerics/decay'

/** 32 MB each of rows, products and similarities. */
const MAX_CACHED_CELLS = 4_000_000

/** Inner products and kernel values of one support vector with every row. */
interface Comparison {
  norm: number
  products: Float64Array
  similarities: Float64Array
  gamma: number
}

class ScoredRows {
  readonly #rows: Float64Array[]
  readonly #norms: Float64Array
  readonly #cache = new Map<Float64Array, Comparison>()

  constructor(frame: Frame, scaling: Scaling) {
    this.#rows = allocateColumns(scaling.centres.length, frame.rowCount)
    standardiseInto(this.#rows, frame, scaling)
    this.#norms = Float64Array.from(this.#rows, (row) => dot(row, row))
  }

  /** For each support, exp(−γ‖support − row‖²) of every row. */
  computeSimilarities(supports: Float64Array[], gamma: number): Float64Array[] {
    const cache = this.#cache
    const computed = this.#compare(supports.filter((support) => !cache.has(support)))
    const comparisons = supports.map(
      (support) => cache.get(support) ?? (computed.shift() as Comparison),
    )
    if (cache.size * this.#rows.length < MAX_CACHED_CELLS)
      supports.forEach((support, index) => cache.set(support, comparisons[index]))
    return comparisons.map((comparison) => {
      const { norm, products, similarities } = comparison
      if (comparison.gamma !== gamma) fillRadial(similarities, products, this.#norms, norm, gamma)
      comparison.gamma = gamma
      return similarities
    })
  }

  #compare(supports: Float64Array[]): Comparison[] {
    const similarities = allocateColumns(this.#rows.length, supports.length)
    return computeCrossProducts(supports, this.#rows).map((products, index) => ({
      norm: dot(supports[index], supports[index]),
      products,
      similarities: similarities[index],
      gamma: NaN,
    }))
  }
}

const lastScored = new WeakMap<Scaling, { copy: Frame; scored: ScoredRows }>()

export function createScoredRows(frame: Frame, scaling: Scaling): ScoredRows {
  const last = lastScored.get(scaling)
  // Values are compared, so that a frame changed in place is never given stale products.
  const isSameFrame =
    last?.copy.rowCount === frame.rowCount &&
    frame.columns.every((column, index) => hasEqualValues(column, last.copy.columns[index]))
  if (isSameFrame) return last.scored
  const scored = new ScoredRows(frame, scaling)
  if (frame.rowCount * scaling.centres.length <= MAX_CACHED_CELLS)
    lastScored.set(scaling, { copy: takeRows(frame, createIndices(frame.rowCount)), scored })
  return scored
}

function hasEqualValues(values: Float64Array, others: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== others[i]) return false
  return true
}

/** K of one vector with others, from its inner products with them and the squared lengths. */
export function fillRadial(
  similarities: Float32Array | Float64Array,
  products: Float32Array | Float64Array,
  norms: Float64Array,
  norm: number,
  gamma: number,
): void {
  const size = norms.length | 0
  // Only rounding can make the squared distance negative.
  for (let other = 0; other < size; other++)
    similarities[other] = computeNegativeExp(
      gamma * Math.abs(norm + norms[other] - 2 * products[other]),
    )
}
