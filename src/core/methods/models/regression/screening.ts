// Finds the coefficients that break the KKT conditions, without computing most slopes. A few earlier
// residuals rᵢ are kept, with every slope at each. If the residuals are now Σ cᵢ·rᵢ + e, a
// standardised column's slope is within ‖e‖ of Σ cᵢ·slopeᵢ, by Cauchy–Schwarz. A coefficient at 0
// whose slope is thereby within the lasso penalty stays at 0.
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { addCombination, computeDotProducts } from '../../../numerics/products'
import { dot, allocateColumns, createIndices } from '../../../numerics/vectors'
import { multiplyTransposed } from './columns'
import type { Design } from './regression-design'

const MAX_CACHED = 3
/** All slopes are computed and kept once the uncertain ones have cost this fraction of that. */
const REFRESH_FRACTION = 0.5
/** Allows for rounding in ‖e‖², and keeps the kept residuals independent. */
const ROUNDING = 1e-12

/** Of one class. */
export class Screening {
  /** The log-likelihood's slope along each column. Current for those that should leave 0. */
  readonly slopes: Float64Array
  readonly #design: Design
  /** Oldest first, each divided by the weights. The spare ones follow those in the factor. */
  readonly #keptResiduals: Float64Array[]
  /** NaN where the coefficient was not 0. */
  readonly #keptSlopes: Float64Array[]
  /** Of the kept residuals' inner products. */
  readonly #factor = new GrowingCholesky(MAX_CACHED + 1)
  readonly #products = new Float64Array(MAX_CACHED)
  #checksSinceRefresh = 0

  constructor(design: Design) {
    const { columns, weights } = design
    this.#design = design
    this.slopes = new Float64Array(columns.length)
    this.#keptResiduals = allocateColumns(weights.length, MAX_CACHED + 1)
    this.#keptSlopes = allocateColumns(columns.length, MAX_CACHED + 1)
  }

  /** The unpenalised columns, those that are not at 0, and those that should leave it. */
  workingColumns(betas: Float64Array, residuals: Float64Array, lasso: number): number[] {
    const { slopes } = this
    const squaredRemainder = this.#predictSlopes(residuals)
    const safeBound = lasso - Math.sqrt(squaredRemainder)
    const { unpenalisedCount } = this.#design
    const working = [...createIndices(unpenalisedCount)]
    let uncertain: number[] = []
    for (let j = unpenalisedCount, count = slopes.length | 0; j < count; j++)
      if (betas[j] !== 0) working.push(j)
      else if (!(Math.abs(slopes[j]) <= safeBound)) uncertain.push(j)

    this.#checksSinceRefresh += uncertain.length
    const shouldRefresh =
      this.#checksSinceRefresh > REFRESH_FRACTION * (slopes.length - working.length)
    if (shouldRefresh) uncertain = listZeroColumns(betas, unpenalisedCount)
    multiplyTransposed(this.#design.columns, uncertain, [residuals], [slopes])
    if (shouldRefresh) this.#cacheSlopes(squaredRemainder, working)
    for (const j of uncertain) if (Math.abs(slopes[j]) > lasso) working.push(j)
    return working
  }

  /** Sets each slope to Σ cᵢ·slopeᵢ, with c chosen by least squares. Returns ‖e‖². */
  #predictSlopes(residuals: Float64Array): number {
    const { weights } = this.#design
    const { size } = this.#factor
    const unweighted = this.#keptResiduals[size]
    for (let row = 0, count = weights.length | 0; row < count; row++)
      unweighted[row] = weights[row] > 0 ? residuals[row] / weights[row] : 0
    const squares = dot(unweighted, residuals)
    computeDotProducts(this.#keptResiduals.slice(0, size), residuals, this.#products)
    const squaredRemainder = this.#factor.propose(this.#products, squares * (1 + ROUNDING))
    const factors = this.#factor.solve(this.#products)
    addCombination(this.slopes.fill(0), factors, this.#keptSlopes.slice(0, size))
    return Math.max(squaredRemainder, squares * ROUNDING)
  }

  #cacheSlopes(squaredRemainder: number, unknown: number[]): void {
    const slopes = this.#keptSlopes[this.#factor.size]
    slopes.set(this.slopes)
    for (const j of unknown) slopes[j] = NaN
    this.#factor.accept(squaredRemainder)
    this.#checksSinceRefresh = 0
    if (this.#factor.size <= MAX_CACHED) return
    this.#factor.remove(0)
    for (const kept of [this.#keptResiduals, this.#keptSlopes]) kept.push(...kept.splice(0, 1))
  }
}

function listZeroColumns(betas: Float64Array, first: number): number[] {
  const columns: number[] = []
  for (let j = first, count = betas.length | 0; j < count; j++) if (betas[j] === 0) columns.push(j)
  return columns
}
