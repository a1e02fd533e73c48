// Cox's partial likelihood for the solvers; under competing events, that of Fine and Gray.
import type { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { addScaled, allocateColumns, dot } from '../../../numerics/vectors'
import {
  computeExpectedEvents,
  computePartialLikelihood,
  type PartialLikelihood,
} from '../../../survival/partial-likelihood'
import type { RiskSets } from '../../../survival/risk-sets'
import { multiply, type Column } from './columns'
import { computeLogDeterminantSlopes, createCoxDerivatives } from './cox-derivatives'
import type { Coefficients, Curvature, Family, Likelihood } from './likelihood'

/** Relative to the largest hazard. Only scores that nearly order the event times reach it. */
const MIN_EVENT_HAZARD = Math.exp(-150)

export function createCoxFamily(riskSets: RiskSets): Family {
  return {
    width: 2,
    modelled: [1],
    scale: 1,
    isQuadratic: false,
    riskSets,
    nullIntercepts: [0],
    createLikelihood: (columns) => new CoxLikelihood(columns, riskSets),
    // The training rows' mean score is 0.
    restoreIntercepts: (_standardised, [shift]) => Float64Array.of(0, shift),
  }
}

class CoxLikelihood implements Likelihood {
  /** (event − expected events) / row count */
  readonly residuals: Float64Array[]
  readonly variance: number
  loss = 0
  readonly #columns: Column[]
  readonly #riskSets: RiskSets
  readonly #scores: Float64Array
  /** The infimum of the negative log partial likelihood, which ties raise above 0. */
  readonly #saturatedLoss: number
  #point: PartialLikelihood
  #expectedEvents: Float64Array

  constructor(columns: Column[], riskSets: RiskSets) {
    const { events } = riskSets
    this.#columns = columns
    this.#riskSets = riskSets
    this.#scores = new Float64Array(events.length)
    this.residuals = [new Float64Array(events.length)]
    this.variance =
      Math.max(
        1,
        events.reduce((a, b) => a + b, 0),
      ) / events.length
    this.#saturatedLoss = computeSaturatedLoss(riskSets)
    this.#point = computePartialLikelihood(riskSets, this.#scores)
    this.#expectedEvents = computeExpectedEvents(riskSets, this.#point)
  }

  evaluate([betas]: Coefficients, [activeColumns]: number[][]): void {
    const { events } = this.#riskSets
    const residuals = this.residuals[0]
    const weight = 1 / events.length
    multiply(this.#columns, activeColumns, betas, this.#scores)
    this.#point = computePartialLikelihood(this.#riskSets, this.#scores)
    const expected = (this.#expectedEvents = computeExpectedEvents(this.#riskSets, this.#point))
    for (let row = 0, count = events.length | 0; row < count; row++)
      residuals[row] = (events[row] - expected[row]) * weight
    this.loss = (this.#point.loss - this.#saturatedLoss) * weight
  }

  isNearOverflow(): boolean {
    const { relativeHazards } = this.#point
    return this.#riskSets.events.some(
      (isEvent, row) => isEvent && relativeHazards[row] < MIN_EVENT_HAZARD,
    )
  }

  fillDiagonal(_m: number, target: Float64Array): void {
    addScaled(target.fill(0), 1 / target.length, this.#expectedEvents)
  }

  /**
   * The information is singular along the intercept. Adding μμᵀ / Σμ, with μ the expected events,
   * removes that and changes neither the other coefficients' steps nor their covariance.
   */
  captureCurvature(): Curvature {
    const { multiplyByInformation } = createCoxDerivatives(this.#riskSets, this.#point)
    const expected = this.#expectedEvents
    const rowCount = expected.length
    const values = new Float64Array(rowCount)
    return (_m, _k, columns, targets) =>
      columns.forEach((column, i) => {
        multiply([column], [0], Float64Array.of(1 / rowCount), values)
        const meanAtEvents = dot(values, expected) / (this.variance * rowCount)
        addScaled(multiplyByInformation(values, targets[i]), meanAtEvents, expected)
      })
  }

  computeLogLikelihood(): number {
    return -this.#point.loss
  }

  computeScoreResiduals(_m: number, values: Float64Array): Float64Array {
    const { computeScoreResiduals } = createCoxDerivatives(this.#riskSets, this.#point)
    return computeScoreResiduals(values).map((residual) => residual / values.length)
  }

  addFirthResiduals(factor: GrowingCholesky, values: Float64Array[], weight: number): void {
    const rowCount = this.#scores.length
    const whitened = allocateColumns(rowCount, values.length)
    const vector = new Float64Array(values.length)
    for (let row = 0; row < rowCount; row++) {
      for (let j = 0; j < vector.length; j++) vector[j] = values[j][row]
      factor.solveLower(vector)
      for (let j = 0; j < vector.length; j++) whitened[j][row] = vector[j]
    }
    const slopes = computeLogDeterminantSlopes(this.#riskSets, this.#point, whitened.slice(1))
    addScaled(this.residuals[0], weight / (2 * rowCount), slopes)
  }
}

/** The loss if each risk set held only the rows that have their event then. */
function computeSaturatedLoss({ eventCounts, competing }: RiskSets): number {
  let loss = 0
  for (const eventCount of eventCounts)
    for (let rank = 0; rank < eventCount; rank++)
      loss += Math.log(eventCount - (competing ? 0 : rank))
  return loss
}
