// The lasso homotopy (Osborne, Presnell and Turlach 2000). The minimiser of ½‖t − Xa‖² + λ‖a‖₁ is
// linear in λ between the points where an atom joins or leaves. Every active atom has the
// correlation ±λ with the residual, and every other atom no more than λ.
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import type { Dictionary } from './dictionary'

/** Below this λ, correlations are mostly rounding error, and no more atoms join or leave. */
const MIN_PENALTY = 1e-9
/** An atom with a smaller squared distance from the span of the active ones adds nothing. */
const MIN_PIVOT = 1e-10
/** A rate this small is a tie: the atom stays where it is. */
const MIN_RATE = 1e-10
const ONE = Float64Array.of(1)

/** Inactive atoms that may join, with their correlations. */
export interface WorkingSet {
  atoms: number[]
  correlations: number[]
}

export class LassoPath {
  penalty: number
  active: number[] = []
  coefficients: number[] = []
  isFinished = false
  #signs: number[] = []
  readonly #dictionary: Dictionary
  readonly #maxAtoms: number
  readonly #factor: GrowingCholesky
  /** L⁻¹ · signs. Only the entries after the first `#solved` change from one step to the next. */
  readonly #forwardSolution: Float64Array
  #solved = 0
  /** How fast each coefficient grows as λ falls. */
  readonly #direction: Float64Array
  /** How fast each working-set correlation decreases with λ. */
  readonly #rates: Float64Array
  /** A joining atom's inner products with the active ones. */
  readonly #entries: Float64Array

  /** The path ends early when an atom is due to join `maxAtoms` others. */
  constructor(dictionary: Dictionary, penalty: number, maxAtoms: number) {
    const { atoms } = dictionary
    this.penalty = penalty
    this.#dictionary = dictionary
    this.#maxAtoms = maxAtoms
    const capacity = Math.min(maxAtoms, atoms.length, atoms[0].length) + 1
    this.#factor = new GrowingCholesky(capacity)
    this.#forwardSolution = new Float64Array(capacity)
    this.#direction = new Float64Array(capacity)
    this.#entries = new Float64Array(capacity)
    this.#rates = new Float64Array(atoms.length)
  }

  copyFrom(other: LassoPath): void {
    this.penalty = other.penalty
    this.active = other.active.slice()
    this.coefficients = other.coefficients.slice()
    this.isFinished = other.isFinished
    this.#signs = other.#signs.slice()
    this.#factor.copyFrom(other.#factor)
    this.#solved = 0
  }

  /** Lowers λ to the next point where an atom joins or leaves. */
  step(workingSet: WorkingSet): void {
    const direction = this.#findDirection()
    const rates = this.#rates
    this.#dictionary.products(this.active, direction, workingSet.atoms, rates)

    const leaving = this.#findLeavingAtom(Math.max(0, this.penalty - MIN_PENALTY))
    const joining = this.#findJoiningAtom(workingSet, leaving.decrease)
    const { decrease } = joining
    this.penalty -= decrease
    for (let m = 0; m < this.active.length; m++) this.coefficients[m] += decrease * direction[m]
    const { correlations } = workingSet
    for (let k = 0; k < correlations.length; k++) correlations[k] -= decrease * rates[k]

    if (joining.index >= 0 && this.active.length < this.#maxAtoms) {
      this.#factor.accept(joining.pivot)
      this.active.push(workingSet.atoms.splice(joining.index, 1)[0])
      this.#signs.push(Math.sign(correlations.splice(joining.index, 1)[0]))
      this.coefficients.push(0)
    } else if (joining.index < 0 && leaving.index >= 0) {
      this.#factor.remove(leaving.index)
      this.#solved = leaving.index
      workingSet.atoms.push(this.active.splice(leaving.index, 1)[0])
      correlations.push(this.penalty * this.#signs.splice(leaving.index, 1)[0])
      this.coefficients.splice(leaving.index, 1)
    } else this.isFinished = true
  }

  /** The coefficients where the path ends: its last segment is followed down to λ = 0. */
  getFinalCoefficients(): number[] {
    const rest = this.penalty < 2 * MIN_PENALTY ? this.penalty : 0
    return this.coefficients.map((coefficient, m) => coefficient + rest * this.#direction[m])
  }

  /** (XᵀX)⁻¹ · signs, over the active atoms. */
  #findDirection(): Float64Array {
    for (let m = this.#solved; m < this.active.length; m++)
      this.#forwardSolution[m] = this.#signs[m]
    this.#factor.solveLower(this.#forwardSolution, this.#solved)
    this.#solved = this.active.length
    this.#direction.set(this.#forwardSolution)
    this.#factor.solveUpper(this.#direction)
    return this.#direction
  }

  /** The first coefficient to reach 0 before λ has fallen by `decrease`, or −1. */
  #findLeavingAtom(decrease: number): { index: number; decrease: number } {
    let index = -1
    for (let m = 0; m < this.active.length; m++) {
      const rate = -this.#signs[m] * this.#direction[m]
      const size = Math.max(0, this.#signs[m] * this.coefficients[m])
      if (rate > MIN_RATE && size < decrease * rate) {
        decrease = size / rate
        index = m
      }
    }
    return { index, decrease }
  }

  /** The first independent atom whose correlation reaches ±λ before λ falls by `maxDecrease`. */
  #findJoiningAtom(
    workingSet: WorkingSet,
    maxDecrease: number,
  ): { index: number; decrease: number; pivot: number } {
    const dependent: number[] = []
    // As many independent atoms as rows span everything.
    while (this.active.length < this.#dictionary.atoms[0].length) {
      const { index, decrease } = this.#findFirstCrossing(
        workingSet.correlations,
        maxDecrease,
        dependent,
      )
      if (index < 0) break
      this.#dictionary.products([workingSet.atoms[index]], ONE, this.active, this.#entries)
      const pivot = this.#factor.propose(this.#entries, 1)
      if (pivot > MIN_PIVOT) return { index, decrease, pivot }
      dependent.push(index)
    }
    return { index: -1, decrease: maxDecrease, pivot: 0 }
  }

  #findFirstCrossing(
    correlations: number[],
    decrease: number,
    skipped: number[],
  ): { index: number; decrease: number } {
    const { penalty } = this
    const rates = this.#rates
    let index = -1
    for (let k = 0; k < correlations.length; k++) {
      const reached = correlations[k] - decrease * rates[k]
      if (Math.abs(reached) <= penalty - decrease) continue
      const sign = Math.sign(reached)
      const closing = 1 - sign * rates[k]
      const needed = Math.max(0, (penalty - sign * correlations[k]) / closing)
      if (closing > MIN_RATE && needed < decrease && !skipped.includes(k)) {
        decrease = needed
        index = k
      }
    }
    return { index, decrease }
  }
}
