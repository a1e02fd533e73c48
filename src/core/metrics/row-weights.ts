// The weight of each prediction: inverse probability of censoring times the case-control weight.
import { computeCensoringWeights, type FollowUp } from '../table/censoring'

export interface RowWeights {
  /** Each entry's weight in every measure; 0 for a row censored before the horizon. */
  weights: Float64Array
  /** The case-control factor in `weights`, by class; null unless a true prevalence is stated. */
  prevalenceWeights: number[] | null
}

/** The censoring curve is estimated from exactly these rows. */
export function computeRowWeights(
  outcome: Int32Array,
  followUp: FollowUp | undefined,
  truePrevalence: number | null,
): RowWeights {
  const weights = computeFollowUpWeights(outcome, followUp)
  const totals = [0, 0]
  if (truePrevalence !== null) outcome.forEach((k, entry) => (totals[k] += weights[entry]))
  if (truePrevalence === null || totals.includes(0)) return { weights, prevalenceWeights: null }
  const prevalenceWeights = [1 - truePrevalence, truePrevalence].map(
    (proportion, k) => (proportion * (totals[0] + totals[1])) / totals[k],
  )
  return applyPrevalenceWeights(weights, outcome, prevalenceWeights)
}

/** A subset has its own censoring curve, and the `prevalenceWeights` of the full test set. */
export function computeSubsetWeights(
  outcome: Int32Array,
  followUp: FollowUp | undefined,
  prevalenceWeights: number[] | null,
): RowWeights {
  const weights = computeFollowUpWeights(outcome, followUp)
  return applyPrevalenceWeights(weights, outcome, prevalenceWeights)
}

/** All 0 if follow-up ends with censoring before the horizon: no row represents the event-free. */
function computeFollowUpWeights(outcome: Int32Array, followUp?: FollowUp): Float64Array {
  if (!followUp) return new Float64Array(outcome.length).fill(1)
  const weights = computeCensoringWeights(followUp, outcome)
  const isIdentified =
    outcome.some((label, entry) => label === 0 && weights[entry] > 0) || !outcome.includes(0)
  return isIdentified ? weights : weights.fill(0)
}

function applyPrevalenceWeights(
  weights: Float64Array,
  outcome: Int32Array,
  prevalenceWeights: number[] | null,
): RowWeights {
  if (prevalenceWeights) outcome.forEach((k, entry) => (weights[entry] *= prevalenceWeights[k]))
  return { weights, prevalenceWeights }
}
