// Kernel matrices of the training rows, a row at a time and within bounded memory. The inner
// products are computed once for all kernels, and each kernel's entries once for all classes.
import { dot } from '../../../numerics/vectors'
import { computeGramMatrix, computeDotProducts } from '../../../numerics/products'
import { fillRadial } from '../../../predictors/scored-rows'

type Row = Float64Array | Float32Array

export interface KernelMatrix<Values extends Row = Row> {
  diagonal: Float64Array
  /** Not to be written to, and valid only until two more rows have been requested. */
  row(index: number): Values
}

/** 80 MB of inner products. */
const MAX_FULL_GRAM_ROWS = 3162
const LINEAR_CACHE_BYTES = 40e6
const RADIAL_CACHE_BYTES = 200e6

/** K(a, b) = a · b */
export function computeLinearKernel(rows: readonly Float64Array[]): KernelMatrix<Float64Array> {
  const diagonal = Float64Array.from(rows, (row) => dot(row, row))
  if (rows.length <= MAX_FULL_GRAM_ROWS) {
    const gram = computeGramMatrix(rows)
    return { diagonal, row: (index) => gram[index] }
  }
  const cache = createRowCache<Float64Array>(rows.length, Float64Array, LINEAR_CACHE_BYTES)
  return { diagonal, row: cache((index, row) => computeDotProducts(rows, rows[index], row)) }
}

/**
 * K(a, b) = exp(−γ‖a − b‖²), from the linear kernel of the same rows. The kernel of each γ takes
 * over the memory of the one before, which must not be used again.
 */
export function createRadialKernelFactory(linear: KernelMatrix): (gamma: number) => KernelMatrix {
  const norms = linear.diagonal
  const size = norms.length | 0
  const ones = new Float64Array(size).fill(1)
  // Single precision, which is all that libsvm ever keeps, fits twice the rows in the cache.
  const storage = size * norms.byteLength <= RADIAL_CACHE_BYTES ? Float64Array : Float32Array
  const cache = createRowCache<Row>(size, storage, RADIAL_CACHE_BYTES)
  return (gamma) => ({
    diagonal: ones,
    row: cache((index, row) => fillRadial(row, linear.row(index), norms, norms[index], gamma)),
  })
}

/**
 * Each call of the result empties the cache, and gives the rows that `fill` computes. When the
 * cache is full, the least recently used row is evicted.
 */
function createRowCache<Values extends Row>(
  size: number,
  storage: { new (length: number): Values; BYTES_PER_ELEMENT: number },
  bytes: number,
): (fill: (index: number, row: Values) => void) => (index: number) => Values {
  const cachedRows: (Values | null)[] = new Array(size).fill(null)
  const freeRows: Values[] = []
  const lastUse = new Float64Array(size).fill(Infinity)
  let remainingRows = Math.floor(bytes / storage.BYTES_PER_ELEMENT / size)
  let clock = 0

  function releaseRow(index: number): void {
    const row = cachedRows[index]
    if (row) freeRows.push(row)
    cachedRows[index] = null
    lastUse[index] = Infinity
  }

  function acquireRow(): Values {
    if (freeRows.length === 0) {
      if (remainingRows-- > 0) return new storage(size)
      let oldest = 0
      for (let i = 1; i < size; i++) if (lastUse[i] < lastUse[oldest]) oldest = i
      releaseRow(oldest)
    }
    return freeRows.pop() as Values
  }

  return (fill) => {
    for (let index = 0; index < size; index++) releaseRow(index)
    return (index) => {
      let row = cachedRows[index]
      if (!row) {
        row = acquireRow()
        fill(index, row)
        cachedRows[index] = row
      }
      lastUse[index] = clock++
      return row
    }
  }
}
