import { computeNegativeExp } from './decay'

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

export function logit(risk: number): number {
  return Math.log(risk / (1 - risk))
}

/** As in glmnet: one confident mistake must not decide a choice of settings alone. */
const MIN_RISK = 1e-5

/** A row's deviance, from the `risk` of its observed class. NaN is treated as `MIN_RISK`. */
export function computeCappedDeviance(risk: number): number {
  return -2 * Math.log(Math.max(risk || 0, MIN_RISK))
}

/** Risks from scores. Both are row-major, with `classCount` values per row. */
export function softmax(scores: Float64Array, classCount: number): Float64Array {
  const risks = new Float64Array(scores.length)
  for (let start = 0; start < scores.length; start += classCount) {
    const end = start + classCount
    let largest = scores[start]
    for (let index = start + 1; index < end; index++)
      if (scores[index] > largest) largest = scores[index]
    let total = 0
    for (let index = start; index < end; index++)
      total += risks[index] =
        scores[index] === largest ? 1 : computeNegativeExp(largest - scores[index])
    for (let index = start; index < end; index++) risks[index] /= total
  }
  return risks
}
