import type { Coefficients } from './likelihood'

/** lasso · Σ|β| + ridge / 2 · Σβ², over the design's penalised columns. */
export interface Penalty {
  lasso: number
  ridge: number
}

/** One Newton step's task: minimise the loss's quadratic approximation plus the penalty. */
export interface Subproblem {
  penalty: Penalty
  /** For each modelled class, the columns that may move, the unpenalised ones first. */
  working: number[][]
  /** The log-likelihood's slope along each working column whose coefficient is 0. */
  slopes: Float64Array[]
  /** The point of the approximation, which is moved to the minimum. */
  coefficients: Coefficients
}
