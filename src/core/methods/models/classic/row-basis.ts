// With more terms than rows, weights under a ridge penalty lie in the span of the rows. With
// XXᵀ = LLᵀ, the rows of L have the same inner products as those of X and are far shorter.
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { addCombination, computeGramMatrix } from '../../../numerics/products'

/** Beyond this, the rows' inner products cost more than training on all the terms. */
const MAX_ROWS = 2000
/** Centred rows, and repeated ones, make XXᵀ singular. */
const RIDGE_PER_TERM = 1e-8

/** Training coordinates, and the transform of weights back to the original terms. */
export interface Basis {
  rows: Float64Array[]
  toTerms(weights: Float64Array): Float64Array
}

/** New coordinates are multiplied by `scale`. A table that is not wide is left as it is. */
export function computeRowBasis(rows: Float64Array[], scale = 1): Basis {
  const width = rows[0].length
  if (width <= rows.length || rows.length > MAX_ROWS) return { rows, toTerms: (weights) => weights }
  const gram = computeGramMatrix(rows)
  const factor = GrowingCholesky.of(gram, () => RIDGE_PER_TERM * width)
  for (const products of gram) factor.solveLower(products)
  return {
    rows: gram.map((row) => row.map((value) => value * scale)),
    toTerms(weights) {
      const factors = weights.map((weight) => weight * scale)
      factor.solveUpper(factors)
      return addCombination(new Float64Array(width), factors, rows)
    },
  }
}
