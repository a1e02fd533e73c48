// Minimises the quadratic approximation exactly, by an active-set method: with the signs of the
// coefficients fixed the minimum is one linear solve, and a coefficient that reaches 0 on the way
// there leaves. The Hessian is kept from step to step and from λ to λ, gaining and losing single
// coefficients. An old Hessian slows convergence, but does not change the answer.
import { multiplyTransposed, countColumnEntries } from './columns'
import { Hessian } from './hessian'
import type { Likelihood } from './likelihood'
import type { Design } from './regression-design'
import type { Subproblem } from './subproblem'

/** With more coefficients than this, the Hessian costs more than it saves. */
export const MAX_ACTIVE = 1000
/** The Hessian is singular along a shift of all classes, or between copies of a column. */
const DAMPING = 1e-9

export class ActiveSet {
  readonly #design: Design
  readonly #likelihood: Likelihood
  readonly #hessian: Hessian
  readonly #direction: Float64Array
  /** The risks' variance and the ridge penalty that the Hessian was built with. */
  #variance = 0
  #ridge = 0
  /** Roughly, the multiplications spent on repeated steps since then. */
  #repeatCost = Infinity

  constructor(design: Design, likelihood: Likelihood) {
    const capacity = Math.min(MAX_ACTIVE, design.columns.length * design.family.modelled.length)
    this.#design = design
    this.#likelihood = likelihood
    this.#hessian = new Hessian(design, capacity)
    this.#direction = new Float64Array(capacity)
  }

  discardHessian(): void {
    this.#repeatCost = Infinity
  }

  /** `isRepeat`: not the first step at this λ. Returns the first-order loss decrease. */
  minimise(subproblem: Subproblem, isRepeat: boolean): number {
    const { residuals } = this.#likelihood
    const { unpenalisedCount } = this.#design
    const { working, coefficients, slopes } = subproblem
    for (let m = 0; m < working.length; m++) {
      const unscreened = working[m].filter((j) => j < unpenalisedCount || coefficients[m][j] !== 0)
      multiplyTransposed(this.#design.columns, unscreened, [residuals[m]], [slopes[m]])
    }
    this.#rebuildHessianIfStale(subproblem, isRepeat)
    this.#reduceRidgeIfStale(subproblem.penalty.ridge)
    this.#syncMembers(filterWorkingColumns(subproblem, unpenalisedCount))
    return this.#descend(subproblem)
  }

  /** Rebuilds the Hessian once repeated steps have cost half as much as a rebuild. */
  #rebuildHessianIfStale({ working, penalty }: Subproblem, isRepeat: boolean): void {
    const design = this.#design
    const count = working.reduce((total, columnIndices) => total + columnIndices.length, 0)
    const size = working.reduce(
      (total, columnIndices) => total + countColumnEntries(design.columns, columnIndices),
      0,
    )
    const riskCount = design.weights.length * working.length
    if (isRepeat) this.#repeatCost += 3 * size + 50 * riskCount + count ** 2
    const cost = count * (size / 2 + 5 * riskCount + count ** 2 / 6)
    if (2 * this.#repeatCost < cost) return
    this.#hessian.reset(this.#likelihood.captureCurvature())
    this.#variance = this.#likelihood.variance
    this.#ridge = penalty.ridge
    this.#repeatCost = 0
  }

  /** Too large a ridge would shorten the steps, causing false convergence. */
  #reduceRidgeIfStale(ridge: number): void {
    const targetRidge = (ridge * this.#variance) / this.#likelihood.variance
    if (this.#ridge <= 2 * targetRidge || this.#ridge <= this.#hessian.minPivot / 10) return
    this.#ridge = targetRidge
    this.#hessian.changeRidge((j) => this.#getDiagonalTerm(j))
  }

  #getDiagonalTerm(j: number): number {
    return DAMPING * this.#variance + (j < this.#design.unpenalisedCount ? 0 : this.#ridge)
  }

  /** Makes the Hessian's members the working columns. */
  #syncMembers(working: number[][]): void {
    const hessian = this.#hessian
    const pending = working.map((columnIndices) => new Set(columnIndices))
    for (let index = hessian.members.length - 1; index >= 0; index--) {
      const { m, j } = hessian.members[index]
      if (!pending[m].delete(j)) hessian.remove(index)
    }
    pending.forEach((entering, m) => hessian.add(m, [...entering], (j) => this.#getDiagonalTerm(j)))
  }

  #descend({ penalty: { lasso, ridge }, slopes, coefficients }: Subproblem): number {
    const { members, factor } = this.#hessian
    // Curvature falls about as fast as the risks' variance, which keeps an old Hessian useful.
    const varianceRatio = this.#variance / this.#likelihood.variance
    const direction = this.#direction
    const signs: number[] = []
    const gradients: number[] = []
    for (const { m, j } of members) {
      const beta = coefficients[m][j]
      const isUnpenalised = j < this.#design.unpenalisedCount
      const sign = isUnpenalised || lasso === 0 ? 0 : Math.sign(beta || slopes[m][j])
      signs.push(sign)
      gradients.push(
        varianceRatio * (slopes[m][j] - (isUnpenalised ? 0 : lasso * sign + ridge * beta)),
      )
    }
    for (let decrease = 0; ;) {
      direction.set(gradients)
      factor.solve(direction)
      let stepLength = 1
      let blocking = -1
      for (let index = 0; index < members.length; index++) {
        if (direction[index] * signs[index] >= 0) continue
        const { m, j } = members[index]
        const toZero = Math.abs(coefficients[m][j] / direction[index])
        if (toZero < stepLength) [stepLength, blocking] = [toZero, index]
      }
      for (let index = 0; index < members.length; index++) {
        const { m, j } = members[index]
        coefficients[m][j] =
          index === blocking ? 0 : coefficients[m][j] + stepLength * direction[index]
        decrease += slopes[m][j] * stepLength * direction[index]
        gradients[index] *= 1 - stepLength
      }
      if (blocking < 0) return decrease
      this.#hessian.remove(blocking)
      signs.splice(blocking, 1)
      gradients.splice(blocking, 1)
    }
  }
}

/**
 * Leaves out the columns at 0 that are less than half as far from the KKT conditions as the active
 * ones are. Most would leave again within the step, and the rest are found at the next.
 */
function filterWorkingColumns(
  { working, coefficients, slopes, penalty }: Subproblem,
  unpenalisedCount: number,
): number[][] {
  const { lasso, ridge } = penalty
  let squares = 0
  let count = 0
  for (let m = 0; m < working.length; m++)
    for (const j of working[m]) {
      const beta = coefficients[m][j]
      if (j < unpenalisedCount || beta === 0) continue
      squares += (slopes[m][j] - lasso * Math.sign(beta) - ridge * beta) ** 2
      count++
    }
  const minSlope = lasso + Math.sqrt(squares / Math.max(count, 1)) / 2
  return working.map((columnIndices, m) =>
    columnIndices.filter(
      (j) => j < unpenalisedCount || coefficients[m][j] !== 0 || Math.abs(slopes[m][j]) > minSlope,
    ),
  )
}
