// Rubin's rules for estimates from several imputations.
import { mean } from '../numerics/vectors'

export interface PooledEstimate {
  estimate: number
  standardError: number
  /** Of the t distribution, after Barnard and Rubin (Biometrika, 1999). */
  degreesOfFreedom: number
}

/** `completeDegrees` are the degrees of freedom that complete data would give. */
export function poolEstimates(
  estimates: number[],
  variances: number[],
  completeDegrees = Infinity,
): PooledEstimate {
  const [[total]] = poolCovariances(
    estimates.map((value) => [value]),
    variances.map((value) => [[value]]),
  )
  const missingProportion = 1 - mean(variances) / total
  const imputationDegrees = (estimates.length - 1) / missingProportion ** 2
  const observedDegrees =
    (completeDegrees * (1 - missingProportion)) / (1 + 2 / (completeDegrees + 1))
  return {
    estimate: mean(estimates),
    standardError: Math.sqrt(total),
    degreesOfFreedom: 1 / (1 / imputationDegrees + 1 / observedDegrees),
  }
}

/** The total covariance, from two or more imputations' coefficients and covariance matrices. */
export function poolCovariances(
  coefficients: ArrayLike<number>[],
  covariances: ArrayLike<number>[][],
): number[][] {
  const count = coefficients.length
  const means = Array.from(coefficients[0], (_, a) => mean(coefficients.map((values) => values[a])))
  return means.map((firstMean, a) =>
    means.map((secondMean, b) => {
      const within = mean(covariances.map((matrix) => matrix[a][b]))
      const products = coefficients.map(
        (values) => (values[a] - firstMean) * (values[b] - secondMean),
      )
      return within + ((count + 1) / (count - 1)) * mean(products)
    }),
  )
}
