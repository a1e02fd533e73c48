// Least squares depends on the rows only through the inner products of the columns and the outcome.
// With R the Cholesky factor of those, the rows of R and −R have the same products and a mean of 0,
// so the solver finds the same path on them in a time that does not grow with the row count.
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { allocateColumns } from '../../../numerics/vectors'
import { applyColumnWeights, multiplyTransposed } from './columns'
import { createGaussianFamily } from './gaussian-likelihood'
import { BATCH_SIZE } from './hessian'
import { evaluateLikelihood } from './maximum-likelihood'
import { computeNullCoefficients, type Design } from './regression-design'

const MIN_ROWS_PER_COLUMN = 8
/** With more, the inner products cost more than a path on which few columns enter. */
const MAX_COLUMNS = 300
/** A column with a smaller squared pivot is a combination of earlier ones, up to rounding. */
const MIN_PIVOT = 1e-12

/** A design with the same coefficients at every penalty: `design` itself, or one with fewer rows. */
export function compressDesign(design: Design): Design {
  const { columns, weights, family } = design
  const isTall = weights.length >= MIN_ROWS_PER_COLUMN * columns.length
  if (!family.isQuadratic || !isTall || columns.length > MAX_COLUMNS || columns.length === 1)
    return design

  const { coordinates, rank } = factorise(computeInnerProducts(design))
  const compressed = coordinates.map((vector) => {
    const half = vector.subarray(0, rank).map((value) => value * Math.sqrt(rank))
    return Float64Array.of(...half, ...half.map((value) => -value))
  })
  const compressedWeights = new Float64Array(2 * rank).fill(1 / (2 * rank))
  const { createLikelihood } = createGaussianFamily(
    compressed[columns.length - 1],
    compressedWeights,
  )
  return {
    ...design,
    columns: columns.map((column, j) =>
      j === 0 ? column : { ...column, values: compressed[j - 1], centre: 0, factor: 1 },
    ),
    weights: compressedWeights,
    family: { ...family, createLikelihood },
  }
}

/** The lower triangle, over the columns after the intercept and then the standardised outcome. */
function computeInnerProducts(design: Design): Float64Array[] {
  const { columns, weights } = design
  const count = columns.length
  const products = allocateColumns(count + 1, count + 1)
  const weighted = allocateColumns(weights.length, BATCH_SIZE)
  const indices = [...columns.keys()]
  for (let first = 1; first < count; first += BATCH_SIZE) {
    const batch = indices.slice(first, first + BATCH_SIZE)
    batch.forEach((j, i) => applyColumnWeights(columns[j], weights, weighted[i]))
    multiplyTransposed(
      columns,
      indices.slice(1, first + BATCH_SIZE),
      weighted.slice(0, batch.length),
      products.slice(first),
    )
  }
  const { residuals, loss } = evaluateLikelihood(design, computeNullCoefficients(design))
  multiplyTransposed(columns, indices.slice(1), residuals, [products[count]])
  products[count][count] = 2 * loss
  return products.slice(1).map((row) => row.subarray(1))
}

/** Vectors of length `rank` whose inner products are `products`, which may be singular. */
function factorise(products: Float64Array[]): { coordinates: Float64Array[]; rank: number } {
  const factor = new GrowingCholesky(products.length)
  const independent: number[] = []
  const coordinates = products.map((row, index) => {
    const vector = new Float64Array(products.length)
    independent.forEach((other, position) => (vector[position] = row[other]))
    factor.solveLower(vector)
    const pivot = factor.propose(vector, row[index], factor.size)
    if (pivot > MIN_PIVOT) {
      vector[factor.size] = Math.sqrt(pivot)
      factor.accept(pivot)
      independent.push(index)
    }
    return vector
  })
  return { coordinates, rank: factor.size }
}
