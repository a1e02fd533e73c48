// Boosting by Newton steps on the log-odds (Friedman, Hastie and Tibshirani 2000): with risk p and
// target t, each tree is fitted to the response z = (t − p) / (p(1 − p)).
import { dot, sum } from '../../../numerics/vectors'
import type { BinaryProblem } from './binary-boosting'
import type { BoostingRule } from './boosting'

export const FRIEDMAN_SOURCE =
  'Friedman J, Hastie T, Tibshirani R. Additive logistic regression: a statistical view of ' +
  'boosting. Annals of Statistics 2000;28:337–407.'
export const SLOW_LEARNING_RATE = 0.15

const BASE_RESPONSE_LIMIT = 4
/** Keeps the response defined where p rounds to 0 or 1. */
const MIN_VARIANCE = 1e-15

/**
 * The multiplier of a row's base weight: p(1 − p), its square, or the product of p(1 − p) over
 * all rounds so far.
 */
type Weighting = 'variance' | 'squared' | 'compound'

interface RowState {
  targets: Float64Array
  /** Keeping the odds, not their log, takes one exponential per leaf instead of per row. */
  oddsAgainst: Float64Array
  responses: Float64Array
  baseWeights: Float64Array
  weights: Float64Array
  lowestResponse: number
  highestResponse: number
}

/** A row's noise prior, P(wrong label), shifts its target towards the other class. */
export function createNewtonRule(
  { signs, weights: inputWeights }: BinaryProblem,
  weighting: Weighting,
  noisePriors: Float64Array = new Float64Array(signs.length),
): BoostingRule {
  const weights = inputWeights.slice()
  const targets = signs.map((sign, row) => 0.5 + sign * (0.5 - noisePriors[row]))
  // Compounded weights are RLBoost as published, which keeps the published limit.
  const eventRate = weighting === 'compound' ? 0.5 : dot(targets, inputWeights) / sum(inputWeights)
  const rows: RowState = {
    targets,
    oddsAgainst: new Float64Array(signs.length).fill(1),
    responses: new Float64Array(signs.length),
    baseWeights: weighting === 'compound' ? weights : inputWeights,
    weights,
    lowestResponse: -computeResponseLimit(1 - eventRate),
    highestResponse: computeResponseLimit(eventRate),
  }
  const advance = (logOdds: Float64Array, leaves: Int32Array): void =>
    updateResponses(
      rows,
      logOdds.map((step) => Math.exp(-step)),
      leaves,
      weighting === 'squared',
    )
  // Every row starts as if in one leaf, with log-odds of 0.
  advance(Float64Array.of(0), new Int32Array(signs.length))
  return {
    targets: { responses: rows.responses },
    weights,
    getLeafSteps: ({ values }) => values,
    advance,
  }
}

/**
 * A row's response is 1 over the risk of its class. The published limit binds where that risk is
 * under 1/4; it would bind on nearly every row of a rare class, unless scaled.
 */
function computeResponseLimit(classProportion: number): number {
  return BASE_RESPONSE_LIMIT * Math.max(1, 0.5 / classProportion)
}

/** Multiplies each row's odds by its leaf's factor, and sets its next response and weight. */
function updateResponses(
  rows: RowState,
  factors: Float64Array,
  leaves: Int32Array,
  isSquared: boolean,
): void {
  const { targets, oddsAgainst, responses, baseWeights, weights } = rows
  const { lowestResponse, highestResponse } = rows
  for (let row = 0; row < targets.length; row++) {
    const risk = 1 / (1 + (oddsAgainst[row] *= factors[leaves[row]]))
    let variance = risk * (1 - risk)
    if (variance < MIN_VARIANCE) variance = MIN_VARIANCE
    let response = (targets[row] - risk) / variance
    if (response > highestResponse) response = highestResponse
    else if (response < lowestResponse) response = lowestResponse
    responses[row] = response
    weights[row] = baseWeights[row] * (isSquared ? variance * variance : variance)
  }
}
