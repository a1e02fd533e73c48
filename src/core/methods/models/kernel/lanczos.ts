// Solves (A + ridge · I) x = b by the Lanczos method, for a positive semidefinite A. The basis does
// not depend on the ridge, so one serves a whole grid and grows only as far as is needed.
import { dot } from '../../../numerics/vectors'
import { addCombination, computeDotProducts } from '../../../numerics/products'

/** The residual that is left, relative to b. */
const TOLERANCE = 1e-7

export class Lanczos {
  readonly #multiply: (vector: Float64Array) => Float64Array
  /** The excluded direction, then an orthonormal basis in which A is tridiagonal. */
  readonly #basis: Float64Array[]
  readonly #diagonal: number[] = []
  /** The length of each basis vector before scaling: ‖b‖, then the entries beside the diagonal. */
  readonly #lengths: number[] = []

  /** The system is solved in the space orthogonal to the unit vector `excluded`. */
  constructor(
    multiply: (vector: Float64Array) => Float64Array,
    target: Float64Array,
    excluded: Float64Array,
  ) {
    this.#multiply = multiply
    this.#basis = [excluded]
    this.#append(target.slice())
  }

  solve(ridge: number): Float64Array {
    const size = this.#basis[0].length
    const lengths = this.#lengths
    const pivots: number[] = []
    const solution: number[] = []
    // Elimination down the tridiagonal system gives the residual of stopping at each row.
    let residual = lengths[0]
    for (let k = 0; k < size - 1 && Math.abs(residual) > TOLERANCE * lengths[0]; k++) {
      if (k === this.#diagonal.length) this.#extend()
      const eliminated = k > 0 ? lengths[k] ** 2 / pivots[k - 1] : 0
      pivots.push(Math.max(ridge, this.#diagonal[k] + ridge - eliminated))
      solution.push(residual / pivots[k])
      residual = -lengths[k + 1] * solution[k]
    }
    for (let k = solution.length - 2; k >= 0; k--)
      solution[k] -= (lengths[k + 1] * solution[k + 1]) / pivots[k]
    const basis = this.#basis.slice(1, 1 + solution.length)
    return addCombination(new Float64Array(size), solution, basis)
  }

  #extend(): void {
    const last = this.#basis[this.#basis.length - 1]
    const product = this.#multiply(last)
    this.#diagonal.push(dot(last, product))
    this.#append(product)
  }

  #append(vector: Float64Array): void {
    const overlaps = new Float64Array(this.#basis.length)
    // One pass leaves rounding errors that would grow with every later vector.
    for (let pass = 0; pass < 2; pass++) {
      computeDotProducts(this.#basis, vector, overlaps)
      for (let k = 0; k < overlaps.length; k++) overlaps[k] = -overlaps[k]
      addCombination(vector, overlaps, this.#basis)
    }
    const length = Math.sqrt(dot(vector, vector))
    for (let i = 0; i < vector.length; i++) vector[i] /= length
    this.#lengths.push(length)
    this.#basis.push(vector)
  }
}
