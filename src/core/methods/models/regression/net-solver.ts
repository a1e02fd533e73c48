// Minimises loss + penalty by proximal Newton steps with a line search (Lee, Sun and Saunders 2014).
import { UserError } from '../../../base/messages'
import { ActiveSet, MAX_ACTIVE } from './active-set'
import { countColumnEntries } from './columns'
import { CoordinateDescent } from './coordinate-descent'
import { LOSS_ROUNDING, type Coefficients, type Likelihood } from './likelihood'
import { computeNullCoefficients, type Design } from './regression-design'
import { Screening } from './screening'
import type { Penalty, Subproblem } from './subproblem'

const MAX_STEPS = 1000
const MAX_HALVINGS = 50
/** For the starting fit of the unpenalised columns alone. */
const NULL_TOLERANCE = 1e-9
/**
 * A step may understate the distance left, so its gain counts this many times. Newton's first step
 * may lack a column that is about to enter, and a later one shows that the Hessian is old.
 * Coordinate descent has a larger remaining error the more sweeps it needs.
 */
const MARGIN = { firstNewton: 4, laterNewton: 16, wideDescent: 8 }

/** Where the two methods break even, by measurement. */
const SOLVE_COST = 12
/** Cost of a new Hessian, in sweeps per coefficient. */
const SWEEPS_PER_COEFFICIENT = 1 / 8

interface Step {
  /** In the loss, to first order. */
  decrease: number
  margin: number
}

export class NetSolver {
  /** The last solution. Those in `working` may be changed to give the next a better start. */
  readonly coefficients: Coefficients
  /** For each class, the columns whose coefficients may not be 0. */
  working: number[][]
  /** At the last solution, to first order in its final step. */
  loss: number
  readonly design: Design
  readonly #likelihood: Likelihood
  readonly #screenings: Screening[]
  readonly #descent: CoordinateDescent
  readonly #activeSet: ActiveSet
  readonly #before: Coefficients
  /** How many sweeps of coordinate descent a λ takes, as a moving average. */
  #meanSweepCount = 2

  constructor(design: Design) {
    this.coefficients = computeNullCoefficients(design)
    this.working = design.family.modelled.map(() => [0])
    this.#before = computeNullCoefficients(design)
    this.design = design
    this.#likelihood = design.family.createLikelihood(design.columns)
    this.#screenings = design.family.modelled.map(() => new Screening(design))
    this.#descent = new CoordinateDescent(design, this.#likelihood)
    this.#activeSet = new ActiveSet(design, this.#likelihood)
    if (design.unpenalisedCount > 1)
      this.solve({ lasso: Number.MAX_VALUE, ridge: 0 }, NULL_TOLERANCE)
    this.#likelihood.evaluate(this.coefficients, this.working)
    this.loss = this.#likelihood.loss
  }

  /** Before any fit: the smallest lasso penalty that keeps every penalised coefficient at 0. */
  maxGradient(): number {
    let steepest = 0
    this.#listWorkingColumns(0).forEach((columnIndices, m) => {
      const { slopes } = this.#screenings[m]
      for (const j of columnIndices.slice(this.design.unpenalisedCount))
        steepest = Math.max(steepest, Math.abs(slopes[j]))
    })
    // The margin covers the error of the starting fit.
    return this.design.unpenalisedCount > 1 ? steepest * (1 + 1e-6) : steepest
  }

  isNearOverflow(): boolean {
    return this.#likelihood.isNearOverflow?.() ?? false
  }

  /** Ends with a step that moves the rows' scores by less than `tolerance`, root mean square. */
  solve(penalty: Penalty, tolerance: number): void {
    const { coefficients } = this
    const likelihood = this.#likelihood
    const slopes = this.#screenings.map((screening) => screening.slopes)
    this.#descent.sweepCount = 0
    likelihood.evaluate(coefficients, this.working)
    for (let step = 0; step < MAX_STEPS; step++) {
      const working = (this.working = this.#listWorkingColumns(penalty.lasso))
      const subproblem = { penalty, working, coefficients, slopes }
      const objective = likelihood.loss + this.#computePenalty(penalty)
      const negligibleGain = tolerance ** 2 * likelihood.variance + LOSS_ROUNDING * objective
      coefficients.forEach((betas, m) => this.#before[m].set(betas))

      const { decrease, margin } = this.#takeStep(subproblem, step, negligibleGain)
      this.loss = likelihood.loss - decrease
      if ((objective - this.loss - this.#computePenalty(penalty)) * margin <= negligibleGain) {
        const sweeps = this.#descent.sweepCount
        if (sweeps > 0) this.#meanSweepCount += (sweeps - this.#meanSweepCount) / 2
        return
      }
      this.#shortenStep(penalty, objective)
    }
    throw new UserError('methods.elastic-net.errors.notConverged')
  }

  #listWorkingColumns(lasso: number): number[][] {
    return this.#screenings.map((screening, m) =>
      screening.workingColumns(this.coefficients[m], this.#likelihood.residuals[m], lasso),
    )
  }

  #takeStep(subproblem: Subproblem, step: number, negligibleGain: number): Step {
    if (this.#needsHessian(subproblem)) {
      const decrease = this.#activeSet.minimise(subproblem, step > 0)
      return { decrease, margin: step > 0 ? MARGIN.laterNewton : MARGIN.firstNewton }
    }
    this.#activeSet.discardHessian()
    const { weights, columns } = this.design
    const isWide = columns.length > weights.length
    const margin = isWide ? MARGIN.wideDescent : Math.max(1, this.#meanSweepCount - 1)
    return { decrease: this.#descent.minimise(subproblem, negligibleGain / margin), margin }
  }

  #needsHessian({ penalty, working }: Subproblem): boolean {
    const { columns, weights } = this.design
    const count = working.reduce((total, columnIndices) => total + columnIndices.length, 0)
    const size = working.reduce(
      (total, columnIndices) => total + countColumnEntries(columns, columnIndices),
      weights.length,
    )
    // With little ridge the objective is ill-conditioned, so coordinate descent converges slowly.
    const curvature = this.#likelihood.variance / working.length
    const isFlat = penalty.ridge < Math.max(penalty.lasso / 4, curvature / 10)
    // A sweep costs in proportion to the columns' size, and a solve to the square of their count.
    const isFaster = SOLVE_COST * count ** 2 <= this.#meanSweepCount * size
    const exceedsSweepLimit = this.#descent.sweepCount >= SWEEPS_PER_COEFFICIENT * count
    return count <= MAX_ACTIVE && (isFlat || isFaster || exceedsSweepLimit)
  }

  /** Halves the step until it lowers the objective. */
  #shortenStep(penalty: Penalty, objective: number): void {
    const { working, coefficients } = this
    for (let halving = 0; halving < MAX_HALVINGS; halving++) {
      this.#likelihood.evaluate(coefficients, working)
      if (this.#likelihood.loss + this.#computePenalty(penalty) <= objective + LOSS_ROUNDING) return
      this.#activeSet.discardHessian()
      working.forEach((columnIndices, m) => {
        for (const j of columnIndices)
          coefficients[m][j] = (coefficients[m][j] + this.#before[m][j]) / 2
      })
    }
  }

  #computePenalty({ lasso, ridge }: Penalty): number {
    let total = 0
    for (let m = 0; m < this.working.length; m++)
      for (const j of this.working[m]) {
        const beta = j < this.design.unpenalisedCount ? 0 : this.coefficients[m][j]
        total += lasso * Math.abs(beta) + (ridge / 2) * beta * beta
      }
    return total
  }
}
