// Absolute standardised mean differences (SMD). For more than two groups, the mean over their pairs.
import { Matrix, pseudoInverse } from 'ml-matrix'
import { mean, sum } from '../numerics/vectors'
import { computeSampleDeviation } from './numeric-tests'

/** Null where it is infinite or undefined. */
function averageOverPairs<Group>(
  groups: readonly Group[],
  computeDifference: (first: Group, second: Group) => number,
): number | null {
  const average = mean(
    groups.flatMap((first, index) =>
      groups.slice(index + 1).map((second) => computeDifference(first, second)),
    ),
  )
  return Number.isFinite(average) ? average : null
}

/** Austin (2009): the difference of means over the root of the mean of the two variances. */
export function computeNumericSmd(groups: readonly Float64Array[]): number | null {
  const moments = groups.map((values) => [mean(values), computeSampleDeviation(values) ** 2])
  return averageOverPairs(
    moments,
    ([firstMean, firstVariance], [secondMean, secondVariance]) =>
      Math.abs(firstMean - secondMean) / Math.sqrt((firstVariance + secondVariance) / 2),
  )
}

/** Yang and Dalton (2012): the Mahalanobis distance between the groups' proportions of the levels. */
export function computeCategoricalSmd(groupCounts: readonly number[][]): number | null {
  const proportions = groupCounts.map((counts) => counts.map((count) => count / sum(counts)))
  const computeCovariance = (values: number[]): Matrix =>
    Matrix.diag(values).sub(Matrix.columnVector(values).mmul(Matrix.rowVector(values)))
  return averageOverPairs(proportions, (first, second) => {
    if (first.every((value, level) => value * second[level] === 0)) return Infinity
    if (first.length < 2) return 0
    const [a, b] = [first.slice(1), second.slice(1)]
    const covariance = computeCovariance(a).add(computeCovariance(b)).div(2)
    const difference = Matrix.rowVector(a).sub(Matrix.rowVector(b))
    return Math.sqrt(difference.mmul(pseudoInverse(covariance, 1e-12)).dot(difference))
  })
}
