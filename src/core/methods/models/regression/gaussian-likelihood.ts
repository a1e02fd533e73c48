// Least squares on the standardised outcome, as a likelihood.
import { dot, multiplyElements } from '../../../numerics/vectors'
import { multiply, type Column } from './columns'
import {
  createDiagonalCurvature,
  type Coefficients,
  type Curvature,
  type Family,
  type Likelihood,
} from './likelihood'

/** The residual variance of an exact fit, relative to the outcome's, to keep its logarithm finite. */
const MIN_RELATIVE_VARIANCE = 1e-24

export function createGaussianFamily(values: Float64Array, weights: Float64Array): Family {
  // Measuring from one of the values makes a constant outcome exactly 0.
  const offsets = values.map((value) => value - values[0])
  const meanOffset = dot(offsets, weights)
  const centred = offsets.map((offset) => offset - meanOffset)
  const scale = Math.sqrt(dot(multiplyElements(centred, centred), weights)) || 1
  const response = centred.map((value) => value / scale)
  return {
    width: 1,
    modelled: [0],
    scale,
    isQuadratic: true,
    nullIntercepts: [0],
    createLikelihood: (columns) => new GaussianLikelihood(columns, weights, response, scale),
    restoreIntercepts: ([intercept], [shift]) =>
      Float64Array.of(values[0] + meanOffset + scale * intercept + shift),
  }
}

class GaussianLikelihood implements Likelihood {
  /** weight · (response − score) */
  readonly residuals: Float64Array[]
  readonly variance = 1
  loss = 0
  readonly #columns: Column[]
  readonly #weights: Float64Array
  readonly #response: Float64Array
  readonly #scale: number

  constructor(columns: Column[], weights: Float64Array, response: Float64Array, scale: number) {
    this.residuals = [new Float64Array(weights.length)]
    this.#columns = columns
    this.#weights = weights
    this.#response = response
    this.#scale = scale
  }

  evaluate([betas]: Coefficients, [activeColumns]: number[][]): void {
    const residuals = this.residuals[0]
    const weights = this.#weights
    const response = this.#response
    multiply(this.#columns, activeColumns, betas, residuals)
    let squares = 0
    for (let row = 0, count = residuals.length | 0; row < count; row++) {
      const error = response[row] - residuals[row]
      squares += error * (residuals[row] = weights[row] * error)
    }
    this.loss = squares / 2
  }

  fillDiagonal(_m: number, target: Float64Array): void {
    target.set(this.#weights)
  }

  captureCurvature(): Curvature {
    return createDiagonalCurvature(this.#weights)
  }

  /** At the maximum-likelihood residual variance. */
  computeLogLikelihood(totalWeight: number): number {
    const variance = Math.max(2 * this.loss, MIN_RELATIVE_VARIANCE) * this.#scale ** 2
    return (-totalWeight / 2) * (Math.log(2 * Math.PI * variance) + 1)
  }

  computeScoreResiduals(_m: number, values: Float64Array): Float64Array {
    return multiplyElements(this.residuals[0], values)
  }
}
