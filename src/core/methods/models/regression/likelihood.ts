// What the solvers need of an outcome: a convex loss in the rows' scores, and its derivatives.
import type { GrowingCholesky } from '../../../numerics/growing-cholesky'
import type { RiskSets } from '../../../survival/risk-sets'
import { applyColumnWeights, type Column } from './columns'

/** A change in the loss that rounding may account for. */
export const LOSS_ROUNDING = 1e-13

/** An array for each modelled score, with a standardised coefficient for each column. */
export type Coefficients = Float64Array[]

/**
 * The loss's Hessian in the rows' scores, at fixed coefficients. Writes the product of its block
 * (m, k) with each of `columns` to `targets`.
 */
export type Curvature = (m: number, k: number, columns: Column[], targets: Float64Array[]) => void

/** Each array of arrays has one for each modelled score, with a value for each row. */
export interface Likelihood {
  /** The product of these with a column is the log-likelihood's slope. */
  readonly residuals: Float64Array[]
  /** Only where there are several modelled scores, which interact through their risks. */
  readonly classRisks?: Float64Array[]
  /** Half the mean deviance. */
  readonly loss: number
  /** The sum of `fillDiagonal` over the rows and scores. */
  readonly variance: number
  /** `activeColumns` lists, per modelled score, the columns whose coefficients may not be 0. */
  evaluate(coefficients: Coefficients, activeColumns: number[][]): void
  /** Whether the scores are so far apart that a smaller penalty could exceed the range of a number. */
  isNearOverflow?(): boolean
  /** The Hessian's diagonal for score m, or a diagonal matrix that bounds the Hessian. */
  fillDiagonal(m: number, target: Float64Array): void
  /** Later evaluations do not change the result. */
  captureCurvature(): Curvature
  /** `totalWeight` is the number of rows, or the sum of their weights. */
  computeLogLikelihood(totalWeight: number): number
  /** Each row's contribution to the slope along the standardised `values`, for score m. */
  computeScoreResiduals(m: number, values: Float64Array): Float64Array
  /**
   * Adds the slope of `weight` · ½ · ln|information| to the residuals. `factor` is the information's
   * Cholesky factor over the standardised `values`. Absent if the maximum is always finite.
   */
  addFirthResiduals?(factor: GrowingCholesky, values: Float64Array[], weight: number): void
}

/** How a design's outcome is modelled. */
export interface Family {
  /** The number of scores that the fitted model gives each row. */
  width: number
  /** The indices of the scores that have coefficients. */
  modelled: number[]
  /** The outcome is divided by this while fitting. */
  scale: number
  /** Least squares: the Hessian is constant, and the residual variance is estimated. */
  isQuadratic: boolean
  /** Of a survival outcome. */
  riskSets?: RiskSets
  /** For each modelled score, the best standardised intercept without predictors. */
  nullIntercepts: number[]
  createLikelihood(columns: Column[]): Likelihood
  /** All `width` intercepts. `shifts` undo the columns' centring, for each modelled score. */
  restoreIntercepts(standardised: number[], shifts: number[]): Float64Array
}

export function createDiagonalCurvature(diagonal: Float64Array): Curvature {
  return (_m, _k, columns, targets) => {
    for (let i = 0; i < columns.length; i++) applyColumnWeights(columns[i], diagonal, targets[i])
  }
}
