// Random-effects meta-analysis: REML, the modified Hartung–Knapp interval (Knapp and Hartung,
// Statistics in Medicine, 2003) and the prediction interval of Higgins et al. (JRSS A, 2009).
import { dot, sum } from '../numerics/vectors'
import { findCriticalValue } from './intervals'

/** The prediction interval has this count minus 2 degrees of freedom. */
export const MIN_EFFECT_COUNT = 3
const BISECTION_STEPS = 60

export interface Effect {
  value: number
  variance: number
}

export interface RandomEffectsFit {
  mean: number
  confidenceMargin: number
  predictionMargin: number
  /** The standard deviation of the true effects. */
  tau: number
  /** The proportion of the total variance that lies between effects. */
  iSquared: number
}

/** Needs `MIN_EFFECT_COUNT` effects, each with a finite value and a positive variance. */
export function fitRandomEffects(effects: readonly Effect[]): RandomEffectsFit {
  const degreesOfFreedom = effects.length - 1
  const tauSquared = estimateTauSquared(effects)
  const { mean, weights, squaredResiduals } = fitWeightedMean(effects, tauSquared)
  const inflation = Math.max(1, dot(weights, squaredResiduals) / degreesOfFreedom)
  const meanVariance = inflation / sum(weights)
  const typicalVariance = degreesOfFreedom / computeTrace(fitWeightedMean(effects, 0).weights)
  return {
    mean,
    confidenceMargin: findCriticalValue(degreesOfFreedom) * Math.sqrt(meanVariance),
    predictionMargin:
      findCriticalValue(degreesOfFreedom - 1) * Math.sqrt(tauSquared + meanVariance),
    tau: Math.sqrt(tauSquared),
    iSquared: tauSquared / (tauSquared + typicalVariance),
  }
}

function fitWeightedMean(
  effects: readonly Effect[],
  tauSquared: number,
): { mean: number; weights: Float64Array; squaredResiduals: Float64Array } {
  const values = Float64Array.from(effects, ({ value }) => value)
  const weights = Float64Array.from(effects, ({ variance }) => 1 / (variance + tauSquared))
  const mean = dot(weights, values) / sum(weights)
  return { mean, weights, squaredResiduals: values.map((value) => (value - mean) ** 2) }
}

/** The trace of the weighted residual projection matrix. */
function computeTrace(weights: Float64Array): number {
  return sum(weights) - dot(weights, weights) / sum(weights)
}

/** The root of the restricted likelihood's derivative, by bisection; 0 at the boundary. */
function estimateTauSquared(effects: readonly Effect[]): number {
  const isIncreasing = (tauSquared: number): boolean => {
    const { weights, squaredResiduals } = fitWeightedMean(effects, tauSquared)
    const squaredWeights = weights.map((weight) => weight ** 2)
    return dot(squaredWeights, squaredResiduals) > computeTrace(weights)
  }
  if (!isIncreasing(0)) return 0
  let [low, high] = [0, effects[0].variance]
  while (isIncreasing(high)) [low, high] = [high, 2 * high]
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const middle = (low + high) / 2
    if (isIncreasing(middle)) low = middle
    else high = middle
  }
  return high
}
