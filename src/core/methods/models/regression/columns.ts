// Standardised columns of the design matrix, and products with them. Centring and scaling are
// applied to each product, so numeric columns are not copied and indicators stay lists of rows.
// Call these from indexed loops: inlined into `for…of` or `forEach`, they run at half the speed.
import { dot } from '../../../numerics/vectors'
import {
  addCombination,
  computeCrossProducts,
  computeDotProducts,
} from '../../../numerics/products'

/** Stands for (z − centre) · factor, where z is `values`, or else is 1 in `rows` and 0 elsewhere. */
export interface Column {
  values: Float64Array | null
  rows: Int32Array
  centre: number
  factor: number
}

/** Σ z · vector */
export function computeRawProduct({ values, rows }: Column, vector: Float64Array): number {
  if (values) return dot(values, vector)
  const count = rows.length | 0
  let total = 0
  let index = 0
  for (; index < count - 3; index += 4)
    total +=
      vector[rows[index]] +
      vector[rows[index + 1]] +
      (vector[rows[index + 2]] + vector[rows[index + 3]])
  for (; index < count; index++) total += vector[rows[index]]
  return total
}

/** Σ z · vector, Σ z · weights and Σ z² · weights, written to `sums` in one pass. */
export function computeRawMoments(
  { values, rows }: Column,
  vector: Float64Array,
  weights: Float64Array,
  sums: Float64Array,
): void {
  let product = 0
  let total = 0
  let squares = 0
  if (values)
    for (let row = 0, count = values.length | 0; row < count; row++) {
      const value = values[row]
      const weighted = value * weights[row]
      product += value * vector[row]
      total += weighted
      squares += value * weighted
    }
  else
    for (let index = 0, count = rows.length | 0; index < count; index++) {
      const row = rows[index]
      product += vector[row]
      total += weights[row]
    }
  sums[0] = product
  sums[1] = total
  sums[2] = values ? squares : total
}

/** target += factor · z · weights */
export function addWeighted(
  target: Float64Array,
  factor: number,
  { values, rows }: Column,
  weights: Float64Array,
): void {
  if (values)
    for (let row = 0, count = values.length | 0; row < count; row++)
      target[row] += factor * values[row] * weights[row]
  else
    for (let index = 0, count = rows.length | 0; index < count; index++) {
      const row = rows[index]
      target[row] += factor * weights[row]
    }
}

/** products[i][j] = column j · vectors[i], for each j in `columnIndices`. */
export function multiplyTransposed(
  columns: Column[],
  columnIndices: number[],
  vectors: Float64Array[],
  products: Float64Array[],
): void {
  const numeric: Float64Array[] = []
  for (const j of columnIndices) if (columns[j].values) numeric.push(columns[j].values)
  const numericProducts = computePairProducts(vectors, numeric)
  for (let i = 0; i < vectors.length; i++) {
    const vector = vectors[i]
    const total = sumVector(vector)
    let next = 0
    for (let index = 0; index < columnIndices.length; index++) {
      const j = columnIndices[index]
      const column = columns[j]
      const product = column.values ? numericProducts[i][next++] : computeRawProduct(column, vector)
      products[i][j] = (product - column.centre * total) * column.factor
    }
  }
}

function computePairProducts(vectors: Float64Array[], numeric: Float64Array[]): Float64Array[] {
  if (numeric.length === 0) return []
  return vectors.length === 1
    ? [computeDotProducts(numeric, vectors[0])]
    : computeCrossProducts(vectors, numeric)
}

function sumVector(vector: Float64Array): number {
  const count = vector.length | 0
  let total = 0
  let row = 0
  for (; row < count - 3; row += 4)
    total += vector[row] + vector[row + 1] + (vector[row + 2] + vector[row + 3])
  for (; row < count; row++) total += vector[row]
  return total
}

/** target = Σ coefficients[j] · column j, over each j in `columnIndices`. */
export function multiply(
  columns: Column[],
  columnIndices: number[],
  coefficients: Float64Array,
  target: Float64Array,
): void {
  let offset = 0
  for (const j of columnIndices) offset -= coefficients[j] * columns[j].factor * columns[j].centre
  target.fill(offset)
  const numeric: Float64Array[] = []
  const numericSlopes: number[] = []
  for (const j of columnIndices) {
    const { values, rows, factor } = columns[j]
    const slope = coefficients[j] * factor
    if (values) {
      numeric.push(values)
      numericSlopes.push(slope)
    } else
      for (let index = 0, count = rows.length | 0; index < count; index++)
        target[rows[index]] += slope
  }
  addCombination(target, numericSlopes, numeric)
}

/** target = column · weights, row by row. */
export function applyColumnWeights(
  column: Column,
  weights: Float64Array,
  target: Float64Array,
): void {
  const { values, centre, factor } = column
  const count = target.length | 0
  if (values) {
    for (let row = 0; row < count; row++)
      target[row] = (values[row] - centre) * factor * weights[row]
    return
  }
  for (let row = 0; row < count; row++) target[row] = -centre * factor * weights[row]
  addWeighted(target, factor, column, weights)
}

/** How many numbers a product with the chosen columns reads. */
export function countColumnEntries(columns: Column[], columnIndices: number[]): number {
  return columnIndices.reduce((size, j) => size + (columns[j].values ?? columns[j].rows).length, 0)
}

export function getStandardisedValues(column: Column, rowCount: number): Float64Array {
  const values = new Float64Array(rowCount)
  multiply([column], [0], Float64Array.of(1), values)
  return values
}
