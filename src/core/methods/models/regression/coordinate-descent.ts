// Coordinate descent with soft thresholding on the quadratic approximation of the loss
// (Friedman, Hastie and Tibshirani 2010). It needs no matrix, so it serves any number of terms.
import { Random } from '../../../numerics/random'
import { dot, allocateColumns } from '../../../numerics/vectors'
import { addWeighted, computeRawMoments, computeRawProduct } from './columns'
import type { Likelihood } from './likelihood'
import type { Design } from './regression-design'
import type { Subproblem } from './subproblem'

/** Keeps the approximation strictly convex where a risk has reached 0 or 1. */
const MIN_CURVATURE = 1e-18
/** Sweeps stop when one yields at most this fraction of the total gain; Newton steps continue. */
const RELATIVE_TOLERANCE = 0.05
const MAX_SWEEPS = 200

export class CoordinateDescent {
  /** Since the solver last set it to 0. */
  sweepCount = 0
  readonly #design: Design
  readonly #likelihood: Likelihood
  readonly #random = new Random('coordinate order')
  /** By class and row: the Hessian's diagonal, and how far the score has moved. */
  readonly #curvatures: Float64Array[]
  readonly #moves: Float64Array[]
  /** By class and column: its mean, and its sum of squares about that, weighted by curvature. */
  readonly #means: Float64Array[]
  readonly #squares: Float64Array[]
  readonly #totalCurvatures: Float64Array
  /** By row: Σ risk · move over the classes, through which one class's move affects the others. */
  readonly #meanMove: Float64Array
  readonly #residuals: Float64Array
  readonly #residualsBefore: Float64Array
  readonly #sums = new Float64Array(3)

  constructor(design: Design, likelihood: Likelihood) {
    const { weights, columns } = design
    const { modelled } = design.family
    this.#design = design
    this.#likelihood = likelihood
    this.#curvatures = allocateColumns(weights.length, modelled.length)
    this.#moves = allocateColumns(weights.length, modelled.length)
    this.#means = allocateColumns(columns.length, modelled.length)
    this.#squares = allocateColumns(columns.length, modelled.length)
    this.#totalCurvatures = new Float64Array(modelled.length)
    ;[this.#meanMove, this.#residuals, this.#residualsBefore] = allocateColumns(weights.length, 3)
  }

  /** Returns the decrease in the loss, to first order. */
  minimise(subproblem: Subproblem, negligibleGain: number): number {
    const classCount = subproblem.working.length
    this.#meanMove.fill(0)
    for (let m = 0; m < classCount; m++) this.#approximate(m)
    let totalGain = 0
    for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      let gain = 0
      for (let m = 0; m < classCount; m++) gain += this.#sweep(m, subproblem, sweep === 0)
      this.sweepCount++
      totalGain += gain
      if (gain <= Math.max(RELATIVE_TOLERANCE * totalGain, negligibleGain / 4)) break
    }
    const { residuals } = this.#likelihood
    return this.#moves.reduce((decrease, moves, m) => decrease + dot(moves, residuals[m]), 0)
  }

  #approximate(m: number): void {
    const curvatures = this.#curvatures[m]
    this.#likelihood.fillDiagonal(m, curvatures)
    let total = 0
    for (let row = 0, count = curvatures.length | 0; row < count; row++)
      total += curvatures[row] += MIN_CURVATURE
    this.#totalCurvatures[m] = total
    this.#moves[m].fill(0)
  }

  /** Moves each coefficient of a class in turn, the intercept with it. Returns the gain. */
  #sweep(m: number, { penalty, working, coefficients }: Subproblem, isFirst: boolean): number {
    const { columns, unpenalisedCount } = this.#design
    const residuals = this.#residuals
    const curvatures = this.#curvatures[m]
    const betas = coefficients[m]
    const means = this.#means[m]
    const squares = this.#squares[m]
    const totalCurvature = this.#totalCurvatures[m]
    // The intercept update is accumulated in `shift`, so an indicator touches only its rows.
    let shift = this.#loadResiduals(m) / totalCurvature
    let gain = shift * shift * totalCurvature
    betas[0] += shift
    const order = this.#shuffleColumns(working[m])
    for (let index = 0; index < order.length; index++) {
      const j = order[index]
      const column = columns[j]
      const lasso = j < unpenalisedCount ? 0 : penalty.lasso
      const ridge = j < unpenalisedCount ? 0 : penalty.ridge
      const product = isFirst ? this.#computeMoments(m, j) : computeRawProduct(column, residuals)
      const slope = (product - shift * totalCurvature * means[j]) * column.factor
      const unpenalised = slope + squares[j] * betas[j]
      const beta =
        (unpenalised - Math.max(-lasso, Math.min(unpenalised, lasso))) / (squares[j] + ridge)
      const change = beta - betas[j]
      if (change === 0) continue
      const rawChange = change * column.factor
      addWeighted(residuals, -rawChange, column, curvatures)
      shift -= rawChange * means[j]
      betas[0] -= rawChange * (means[j] - column.centre)
      betas[j] = beta
      gain += (squares[j] + ridge) * change * change
    }
    this.#storeMoves(m, shift)
    return gain
  }

  /**
   * All but the intercept. In a fixed order, strongly correlated columns take many times as many
   * sweeps. Cycling through them by a random stride does as well as a shuffle, for few draws.
   */
  #shuffleColumns(columnIndices: number[]): number[] {
    const count = columnIndices.length - 1
    const order: number[] = []
    let stride: number
    do stride = 1 + this.#random.below(count)
    while (gcd(stride, count) > 1)
    for (let index = this.#random.below(count); order.length < count;) {
      order.push(columnIndices[index + 1])
      index += index + stride < count ? stride : stride - count
    }
    return order
  }

  /** Stores a column's mean and sum of squares. Returns its product with the residuals. */
  #computeMoments(m: number, j: number): number {
    const column = this.#design.columns[j]
    const sums = this.#sums
    computeRawMoments(column, this.#residuals, this.#curvatures[m], sums)
    const mean = (this.#means[m][j] = sums[1] / this.#totalCurvatures[m])
    const squares = (sums[2] - sums[1] * mean) * column.factor * column.factor
    this.#squares[m][j] = Math.max(squares, MIN_CURVATURE)
    return sums[0]
  }

  /** The approximation's residuals for one class, after all moves so far. Returns their sum. */
  #loadResiduals(m: number): number {
    const { weights } = this.#design
    const risks = this.#likelihood.classRisks?.[m]
    const original = this.#likelihood.residuals[m]
    const moves = this.#moves[m]
    const curvatures = this.#curvatures[m]
    const meanMove = this.#meanMove
    const residuals = this.#residuals
    let total = 0
    for (let row = 0, count = moves.length | 0; row < count; row++) {
      const fromOthers = risks
        ? weights[row] * risks[row] * (meanMove[row] - risks[row] * moves[row])
        : 0
      total += residuals[row] = original[row] - curvatures[row] * moves[row] + fromOthers
    }
    this.#residualsBefore.set(residuals)
    return total
  }

  #storeMoves(m: number, shift: number): void {
    const risks = this.#likelihood.classRisks?.[m]
    const moves = this.#moves[m]
    const curvatures = this.#curvatures[m]
    const meanMove = this.#meanMove
    const before = this.#residualsBefore
    const after = this.#residuals
    for (let row = 0, count = moves.length | 0; row < count; row++) {
      const move = (before[row] - after[row]) / curvatures[row] + shift
      moves[row] += move
      if (risks) meanMove[row] += risks[row] * move
    }
  }
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b)
}
