// The calibration slope and intercept: maximum-likelihood fits of the outcome on the predicted
// log-odds (Cox, Biometrika, 1958). Each comes with every prediction's influence on it, so that a
// resample moves the fit by one Newton step instead of repeating it.
import { inverse, Matrix } from 'ml-matrix'
import { logit, sigmoid } from '../numerics/log-odds'
import { dot, standardDeviation, sum } from '../numerics/vectors'
import type { PooledPredictions } from './repeats'
import { minimizeByNewton, type Derivatives } from '../numerics/newton'

/** `value` is NaN where there is no finite fit. */
export interface CalibrationFit {
  value: number
  /** The change in the value for each unit of weight added to a prediction. */
  influence(entry: number): number
}

const NO_FIT: CalibrationFit = { value: NaN, influence: () => 0 }
const MAX_STEPS = 100
/** The squared Newton decrement of the mean log-likelihood at which iteration stops. */
const TOLERANCE = 1e-13
/** With less information than this, the standardised slope diverges (separation). */
const MIN_INFORMATION = 1e-8

/** Keeps the logarithm of a risk of exactly 0 or 1 finite. */
export function clipProbability(risk: number): number {
  return Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, risk))
}

/** The slope and, with the slope held at 1, the intercept, of one class against the rest. */
export function fitClassCalibration(
  repeat: PooledPredictions,
  k: number,
): { slope: CalibrationFit; intercept: CalibrationFit } {
  const data = getClassLogOdds(repeat, k)
  if (!data) return { slope: NO_FIT, intercept: NO_FIT }
  const weights = normalizeRowWeights(repeat)
  return {
    slope: variesWithinFolds(repeat, k) ? fitSlope(data, weights) : NO_FIT,
    intercept: fitIntercept(data.logOdds[0], data.outcome, weights),
  }
}

/** The one slope b of P(k) ∝ exp(a_k + b · ln p_k), over the classes that were observed. */
export function fitCommonSlope(repeat: PooledPredictions): CalibrationFit {
  const data = getMulticlassLogOdds(repeat)
  const isVaried = repeat.risks.some((_, k) => variesWithinFolds(repeat, k))
  return data && isVaried ? fitSlope(data, normalizeRowWeights(repeat)) : NO_FIT
}

/**
 * The efficient score and the information at `slope`, per unit of weight, for log-odds divided by
 * their `spread`. A null `classIndex` selects the common slope. Null where no slope is defined.
 */
export function computeSlopeScore(
  repeat: PooledPredictions,
  classIndex: number | null,
  slope: number,
): { score: number; information: number; spread: number } | null {
  const data =
    classIndex === null ? getMulticlassLogOdds(repeat) : getClassLogOdds(repeat, classIndex)
  const weights = normalizeRowWeights(repeat)
  const standardized = data && standardizeLogOdds(data.logOdds, weights)
  if (!data || !standardized) return null
  const { columns, spread } = standardized
  const last = columns.length
  const proportions = new Float64Array(last + 1)
  data.outcome.forEach((k, entry) => (proportions[k] += weights.normalized[entry]))
  if (proportions.includes(0)) return null
  const start = proportions.map((_, j) =>
    j === last ? slope * spread : Math.log(proportions[j + 1] / proportions[0]),
  )
  const scores = new Float64Array(data.outcome.length * (last + 1))
  const fit = computeLikelihood(columns, data.outcome, weights.normalized, start, scores)
  const covariance = new Float64Array(inverse(new Matrix(fit.hessian)).getRow(last))
  const information = 1 / covariance[last]
  return { score: dot(covariance, fit.negativeGradient) * information, information, spread }
}

/** `logOdds[k]` is of class k + 1 against class 0, in the numbering of `outcome`. */
interface SlopeData {
  logOdds: Float64Array[]
  outcome: Int32Array
}

function getClassLogOdds(repeat: PooledPredictions, k: number): SlopeData | null {
  const outcome = repeat.outcome.map((observed) => Number(observed === k))
  const known = outcome.filter((_, entry) => repeat.weights[entry] > 0)
  if (!known.includes(0) || !known.includes(1)) return null
  return { logOdds: [repeat.risks[k].map((risk) => logit(clipProbability(risk)))], outcome }
}

function getMulticlassLogOdds(repeat: PooledPredictions): SlopeData | null {
  const present = [...new Set(repeat.outcome)]
  if (present.length < 2) return null
  const [reference, ...rest] = present.map((k) => repeat.risks[k])
  const logOdds = rest.map((risks) =>
    risks.map((risk, entry) => Math.log(clipProbability(risk) / clipProbability(reference[entry]))),
  )
  return { logOdds, outcome: repeat.outcome.map((k) => present.indexOf(k)) }
}

/** Risks that differ only between folds give a negative slope: an artefact of the splits. */
function variesWithinFolds({ risks, folds, foldCount }: PooledPredictions, k: number): boolean {
  const lastRisks = new Float64Array(foldCount)
  folds.forEach((fold, entry) => (lastRisks[fold] = risks[k][entry]))
  return folds.some((fold, entry) => risks[k][entry] !== lastRisks[fold])
}

interface Weights {
  /** Sum to 1. */
  normalized: Float64Array
  total: number
}

function normalizeRowWeights({ weights }: PooledPredictions): Weights {
  const total = sum(weights)
  return { normalized: weights.map((weight) => weight / total), total }
}

/** Newton's method, falling back on bisection when a step leaves the bracket. */
function fitIntercept(
  logOdds: Float64Array,
  outcome: Int32Array,
  weights: Weights,
): CalibrationFit {
  let [low, value, high] = [-100, 0, 100]
  let information = 0
  for (let step = 0; step < MAX_STEPS; step++) {
    let score = 0
    information = 0
    for (let entry = 0; entry < outcome.length; entry++) {
      const risk = sigmoid(logOdds[entry] + value)
      score += weights.normalized[entry] * (outcome[entry] - risk)
      information += weights.normalized[entry] * risk * (1 - risk)
    }
    if (score ** 2 <= TOLERANCE * information) break
    if (score > 0) low = value
    else high = value
    value += score / information
    if (!(value > low && value < high)) value = (low + high) / 2
  }
  if (information < MIN_INFORMATION) return NO_FIT
  const getResidual = (entry: number): number => outcome[entry] - sigmoid(logOdds[entry] + value)
  return { value, influence: (entry) => getResidual(entry) / (information * weights.total) }
}

/** Null where the log-odds are constant. */
function standardizeLogOdds(
  logOdds: Float64Array[],
  weights: Weights,
): { columns: Float64Array[]; spread: number } | null {
  const spread = Math.max(...logOdds.map((values) => standardDeviation(values)))
  if (spread < 1e-9) return null
  const columns = logOdds.map((values) => {
    const centre = dot(values, weights.normalized)
    return values.map((value) => (value - centre) / spread)
  })
  return { columns, spread }
}

/** The slope is the last coefficient. */
function fitSlope({ logOdds, outcome }: SlopeData, weights: Weights): CalibrationFit {
  const standardized = standardizeLogOdds(logOdds, weights)
  if (!standardized) return NO_FIT
  const { columns, spread } = standardized
  const last = columns.length
  const scores = new Float64Array(outcome.length * (last + 1))
  const { status, parameters, hessian } = minimizeByNewton(
    {
      evaluate: (coefficients) =>
        computeLikelihood(columns, outcome, weights.normalized, coefficients, scores),
      differentiate: (likelihood) => likelihood,
      tolerance: TOLERANCE / 2,
      lossPrecision: TOLERANCE,
    },
    new Float64Array(last + 1),
  )
  if (status !== 'converged') return NO_FIT
  const slopeCovariances = new Float64Array(inverse(hessian).getRow(last))
  if (slopeCovariances[last] * MIN_INFORMATION > 1) return NO_FIT
  const computeInfluence = (entry: number): number => {
    let change = 0
    for (let j = 0; j <= last; j++) change += slopeCovariances[j] * scores[entry * (last + 1) + j]
    return change / (spread * weights.total)
  }
  return { value: parameters[last] / spread, influence: computeInfluence }
}

interface Likelihood extends Derivatives {
  /** The mean negative log-likelihood. */
  loss: number
}

/** Also writes each prediction's gradient to `scores`. */
function computeLikelihood(
  columns: Float64Array[],
  outcome: Int32Array,
  normalizedWeights: Float64Array,
  coefficients: Float64Array,
  scores: Float64Array,
): Likelihood {
  const last = columns.length
  const gradient = new Float64Array(last + 1)
  const information = Array.from(gradient, () => new Float64Array(last + 1))
  const risks = new Float64Array(last)
  let value = 0
  for (let entry = 0; entry < outcome.length; entry++) {
    const proportion = normalizedWeights[entry]
    const observed = outcome[entry] - 1
    let largest = 0
    for (let k = 0; k < last; k++) {
      risks[k] = coefficients[k] + coefficients[last] * columns[k][entry]
      largest = Math.max(largest, risks[k])
    }
    const observedLogit = (observed < 0 ? 0 : risks[observed]) - largest
    const referenceWeight = Math.exp(-largest)
    let total = referenceWeight
    for (let k = 0; k < last; k++) total += risks[k] = Math.exp(risks[k] - largest)
    value += proportion * (observedLogit - Math.log(total))

    let expected = 0
    for (let k = 0; k < last; k++) expected += (risks[k] /= total) * columns[k][entry]
    let variance = (referenceWeight / total) * expected * expected
    const start = entry * (last + 1)
    for (let k = 0; k < last; k++) {
      const deviation = columns[k][entry] - expected
      const weighted = proportion * risks[k]
      variance += risks[k] * deviation * deviation
      scores[start + k] = Number(k === observed) - risks[k]
      information[k][k] += weighted
      information[k][last] += weighted * deviation
      for (let j = k; j < last; j++) information[k][j] -= weighted * risks[j]
    }
    information[last][last] += proportion * variance
    scores[start + last] = (observed < 0 ? 0 : columns[observed][entry]) - expected
    for (let j = 0; j <= last; j++) gradient[j] += proportion * scores[start + j]
  }
  for (let k = 0; k <= last; k++) {
    // A small ridge keeps the matrix invertible when a class is perfectly separated.
    information[k][k] += 1e-14
    for (let j = 0; j < k; j++) information[k][j] = information[j][k]
  }
  return { loss: -value, negativeGradient: gradient, hessian: information }
}
