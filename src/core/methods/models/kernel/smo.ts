// The dual of the soft-margin SVM by sequential minimal optimisation, with the second-order choice
// of pairs and the shrinking of Fan, Chen and Lin (2005). With βᵢ = yᵢαᵢ:
//   maximise y·β − ½ βᵀKβ   subject to Σβ = 0 and 0 ≤ yᵢβᵢ ≤ cost · weightᵢ.
import { dot, createIndices, mean } from '../../../numerics/vectors'
import type { KernelMatrix } from './kernel-matrix'

/** The largest violation of optimality that is left, in units of the margin. It is libsvm's. */
const TOLERANCE = 1e-3
/** Replaces the zero curvature of a pair of identical rows. */
const MIN_CURVATURE = 1e-12
const STEPS_BETWEEN_SHRINKS = 50
const MAX_STEPS_PER_ROW = 2000

/** margin(x) = Σ coefficients[i] · K(xᵢ, x) + bias */
export interface DualFit {
  coefficients: Float64Array
  bias: number
}

/** One binary problem. Each `solve` starts from the solution of the one before. */
export class Smo {
  readonly #kernel: KernelMatrix
  readonly #signs: Float64Array
  readonly #weights: Float64Array
  readonly #beta: Float64Array
  /** y − Kβ, which is current for the active rows only. */
  readonly #gradient: Float64Array
  readonly #lower: Float64Array
  readonly #upper: Float64Array
  #cost = 1
  #active: Int32Array

  constructor(kernel: KernelMatrix, signs: Float64Array, weights: Float64Array) {
    this.#kernel = kernel
    this.#signs = signs
    this.#weights = weights
    this.#beta = new Float64Array(signs.length)
    this.#gradient = signs.slice()
    this.#lower = new Float64Array(signs.length)
    this.#upper = new Float64Array(signs.length)
    this.#active = createIndices(signs.length)
  }

  solve(cost: number, onUnconverged: () => void): DualFit {
    this.#setCost(cost)
    let steps = MAX_STEPS_PER_ROW * this.#signs.length
    // A coarse pass first, so that rows shrunk too early are restored before the final pass.
    for (const tolerance of [10 * TOLERANCE, TOLERANCE])
      while (steps > 0 && this.#computeViolation() >= tolerance)
        steps -= this.#optimise(tolerance, steps)
    if (steps <= 0) onUnconverged()
    return { coefficients: this.#beta.slice(), bias: this.#computeBias() }
  }

  /** Scales the last solution with the cost where that is better, or needed to stay in bounds. */
  #setCost(cost: number): void {
    const ratio = cost / this.#cost
    const linear = dot(this.#signs, this.#beta)
    const quadratic = linear - dot(this.#gradient, this.#beta)
    const shouldScale = ratio < 1 || 2 * linear > (ratio + 1) * quadratic
    this.#signs.forEach((sign, i) => {
      const bound = sign * cost * this.#weights[i]
      if (shouldScale) {
        const wasAtBound = this.#beta[i] !== 0 && this.#beta[i] === this.#lower[i] + this.#upper[i]
        this.#beta[i] = wasAtBound ? bound : ratio * this.#beta[i]
        this.#gradient[i] = sign + ratio * (this.#gradient[i] - sign)
      }
      this.#lower[i] = Math.min(0, bound)
      this.#upper[i] = Math.max(0, bound)
    })
    this.#cost = cost
  }

  /** Optimises a shrinking set of rows, then restores all rows. Returns the steps taken. */
  #optimise(tolerance: number, maxSteps: number): number {
    const [betaBefore, gradientBefore] = [this.#beta.slice(), this.#gradient.slice()]
    let steps = 0
    for (let first = this.#findExtremes().maxViolationIndex; first >= 0 && steps < maxSteps;) {
      if (++steps % STEPS_BETWEEN_SHRINKS === 0) this.#shrink()
      first = this.#step(first, tolerance)
    }
    if (this.#active.length < this.#signs.length) {
      this.#active = createIndices(this.#signs.length)
      const gradient = this.#gradient
      gradient.set(gradientBefore)
      this.#beta.forEach((beta, rowIndex) => {
        const change = beta - betaBefore[rowIndex]
        if (change === 0) return
        const row = this.#kernel.row(rowIndex)
        for (let i = 0; i < gradient.length; i++) gradient[i] -= change * row[i]
      })
    }
    return steps
  }

  /** Raises β of `first` and lowers its best partner's. Returns the next first, or −1 if done. */
  #step(first: number, tolerance: number): number {
    const active = this.#active
    const beta = this.#beta
    const gradient = this.#gradient
    const lower = this.#lower
    const upper = this.#upper
    const { diagonal } = this.#kernel
    const firstRow = this.#kernel.row(first)
    const firstGradient = gradient[first]
    const firstDiagonal = diagonal[first]
    const count = active.length | 0

    // A pair gains slope² / (2 · curvature).
    let second = -1
    let bestGain = 0
    let bestCurvature = 1
    for (let k = 0; k < count; k++) {
      const i = active[k]
      // A product, not a branch, because the processor could not predict it.
      const slope = (firstGradient - gradient[i]) * Number(beta[i] > lower[i])
      let curvature = firstDiagonal + diagonal[i] - 2 * firstRow[i]
      if (curvature < MIN_CURVATURE) curvature = MIN_CURVATURE
      if (slope * Math.abs(slope) > bestGain * curvature) {
        second = i
        bestGain = (slope * slope) / curvature
        bestCurvature = curvature
      }
    }
    if (second < 0) return -1
    const isFlat = firstGradient - gradient[second] < tolerance
    if (isFlat && firstGradient - this.#findExtremes().lowest < tolerance) return -1

    const maxIncrease = upper[first] - beta[first]
    const maxDecrease = beta[second] - lower[second]
    const length = Math.min(
      (firstGradient - gradient[second]) / bestCurvature,
      maxIncrease,
      maxDecrease,
    )
    beta[first] = length === maxIncrease ? upper[first] : beta[first] + length
    beta[second] = length === maxDecrease ? lower[second] : beta[second] - length

    const secondRow = this.#kernel.row(second)
    let next = -1
    let highest = -Infinity
    for (let k = 0; k < count; k++) {
      const i = active[k]
      const value = (gradient[i] -= length * (firstRow[i] - secondRow[i]))
      if (value > highest && beta[i] < upper[i]) {
        highest = value
        next = i
      }
    }
    return next
  }

  /** Deactivates the rows at a bound that no pair could move now. */
  #shrink(): void {
    const { highest, lowest } = this.#findExtremes()
    const active = this.#active
    let count = 0
    for (let k = 0; k < active.length; k++) {
      const i = active[k]
      const canIncrease = this.#beta[i] < this.#upper[i] && this.#gradient[i] >= lowest
      const canDecrease = this.#beta[i] > this.#lower[i] && this.#gradient[i] <= highest
      if (canIncrease || canDecrease) active[count++] = i
    }
    this.#active = active.subarray(0, count)
  }

  /** The highest gradient of a row that can increase, and the lowest of one that can decrease. */
  #findExtremes(): { maxViolationIndex: number; highest: number; lowest: number } {
    let highestIndex = -1
    let highest = -Infinity
    let lowest = Infinity
    for (let k = 0; k < this.#active.length; k++) {
      const i = this.#active[k]
      const value = this.#gradient[i]
      if (value < lowest && this.#beta[i] > this.#lower[i]) lowest = value
      if (value > highest && this.#beta[i] < this.#upper[i]) {
        highest = value
        highestIndex = i
      }
    }
    return { maxViolationIndex: highestIndex, highest, lowest }
  }

  #computeViolation(): number {
    const { highest, lowest } = this.#findExtremes()
    return highest - lowest
  }

  /** Rows strictly within their bounds lie on the margin, so their gradient is the bias. */
  #computeBias(): number {
    const free = this.#gradient.filter(
      (_, i) => this.#beta[i] > this.#lower[i] && this.#beta[i] < this.#upper[i],
    )
    if (free.length > 0) return mean(free)
    const { highest, lowest } = this.#findExtremes()
    // Where one side has no weight at all, only one of the two exists.
    const ends = [highest, lowest].filter(Number.isFinite)
    return ends.length > 0 ? mean(ends) : 0
  }
}
