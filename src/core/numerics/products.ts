// Inner products of many vectors. Taking several at once reads each number from memory less often,
// which is what bounds these loops. A length is read once and cut to 32 bits (`| 0`), because the
// engine otherwise counts in floating point, and reads it anew once any buffer has been transferred.
import { addScaled, dot, allocateColumns } from './vectors'

type Vectors = readonly Float64Array[]

/** products[k] = vectors[k] · other, written over `products` if given. */
export function computeDotProducts(
  vectors: Vectors,
  other: Float64Array,
  products: Float64Array = new Float64Array(vectors.length),
): Float64Array {
  const length = other.length | 0
  let k = 0
  for (; k + 4 <= vectors.length; k += 4) {
    const a = vectors[k]
    const b = vectors[k + 1]
    const c = vectors[k + 2]
    const d = vectors[k + 3]
    let sumA = 0
    let sumB = 0
    let sumC = 0
    let sumD = 0
    for (let i = 0; i < length; i++) {
      const value = other[i]
      sumA += a[i] * value
      sumB += b[i] * value
      sumC += c[i] * value
      sumD += d[i] * value
    }
    products[k] = sumA
    products[k + 1] = sumB
    products[k + 2] = sumC
    products[k + 3] = sumD
  }
  for (; k < vectors.length; k++) products[k] = dot(vectors[k], other)
  return products
}

/** total += Σ factors[k] · vectors[k] */
export function addCombination(
  total: Float64Array,
  factors: ArrayLike<number>,
  vectors: Vectors,
): Float64Array {
  const length = total.length | 0
  let k = 0
  for (; k + 4 <= vectors.length; k += 4) {
    const a = vectors[k]
    const b = vectors[k + 1]
    const c = vectors[k + 2]
    const d = vectors[k + 3]
    const weightA = factors[k]
    const weightB = factors[k + 1]
    const weightC = factors[k + 2]
    const weightD = factors[k + 3]
    for (let i = 0; i < length; i++)
      total[i] += weightA * a[i] + weightB * b[i] + (weightC * c[i] + weightD * d[i])
  }
  for (; k < vectors.length; k++) addScaled(total, factors[k], vectors[k])
  return total
}

/**
 * products[i][j] = left[i] · right[j], written over `products` if given. Each is summed from first
 * term to last, so it does not depend on which other vectors are in the call.
 */
export function computeCrossProducts(
  left: Vectors,
  right: Vectors,
  products: Float64Array[] = allocateColumns(right.length, left.length),
): Float64Array[] {
  for (let i = 0; i < left.length; i++) products[i].fill(0, 0, right.length)
  addProducts(left, right, products, false)
  return products
}

/** The symmetric matrix of all inner products. */
export function computeGramMatrix(vectors: Vectors): Float64Array[] {
  const gram = allocateColumns(vectors.length, vectors.length)
  addProducts(vectors, vectors, gram, true)
  for (let i = 0; i < gram.length; i++) {
    const row = gram[i]
    for (let j = 0; j < i; j++) gram[j][i] = row[j]
  }
  return gram
}

// Dimensions of a tile of `right`, which stays in the cache while `left` is iterated.
const TILE_VECTORS = 32
const TILE_TERMS = 1024

function addProducts(
  left: Vectors,
  right: Vectors,
  products: Float64Array[],
  lowerHalfOnly: boolean,
): void {
  const length = left.length > 0 ? left[0].length | 0 : 0
  for (let from = 0; from < length; from += TILE_TERMS) {
    const to = Math.min(from + TILE_TERMS, length)
    for (let first = 0; first < right.length; first += TILE_VECTORS) {
      for (let i = lowerHalfOnly ? first : 0; i < left.length; i += 3) {
        const end = Math.min(first + TILE_VECTORS, right.length, lowerHalfOnly ? i + 3 : Infinity)
        addThreeRows(left, i, right, first, end, from, to, products)
      }
    }
  }
}

/**
 * Terms `from` to `to` of three of `left` with `right[first … end)`, two at a time: six sums are as
 * many as stay in registers. At an edge the last vector is repeated as padding.
 */
function addThreeRows(
  left: Vectors,
  i: number,
  right: Vectors,
  first: number,
  end: number,
  from: number,
  to: number,
  products: Float64Array[],
): void {
  const second = Math.min(i + 1, left.length - 1)
  const third = Math.min(i + 2, left.length - 1)
  const a = left[i]
  const b = left[second]
  const c = left[third]
  const rowA = products[i]
  const rowB = products[second]
  const rowC = products[third]
  for (let j = first; j < end; j += 2) {
    const next = Math.min(j + 1, end - 1)
    const x = right[j]
    const y = right[next]
    let ax = rowA[j]
    let bx = rowB[j]
    let cx = rowC[j]
    let ay = rowA[next]
    let by = rowB[next]
    let cy = rowC[next]
    for (let k = from; k < to; k++) {
      const xk = x[k]
      const yk = y[k]
      const ak = a[k]
      ax += ak * xk
      ay += ak * yk
      const bk = b[k]
      bx += bk * xk
      by += bk * yk
      const ck = c[k]
      cx += ck * xk
      cy += ck * yk
    }
    rowA[j] = ax
    rowB[j] = bx
    rowC[j] = cx
    rowA[next] = ay
    rowB[next] = by
    rowC[next] = cy
  }
}
