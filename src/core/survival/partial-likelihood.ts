// Cox's partial likelihood of given linear predictors, and the baseline hazard that goes with it.
// Ties follow Efron, or under competing events Breslow, as Fine and Gray's estimator does.
import { computeNegativeExp } from '../numerics/decay'
import { sumOverEvents, sumOverRiskSets, sumOverTimesAtRisk, type RiskSets } from './risk-sets'

/** Keeps a relative hazard positive, so that no risk set sums to 0. */
const MIN_LOG_RELATIVE_HAZARD = -300

export interface PartialLikelihood {
  /** The negative log partial likelihood. */
  loss: number
  /** exp(linear predictor − `shift`) for each row. */
  relativeHazards: Float64Array
  /** The largest linear predictor. */
  shift: number
  /** At each event time, the hazard of a row whose relative hazard is 1. */
  hazards: Float64Array
  /** The part of `hazards` that Efron's rule removes for a row with its event at that time. */
  tiedHazards: Float64Array
}

export function computePartialLikelihood(
  riskSets: RiskSets,
  linearPredictors: Float64Array,
): PartialLikelihood {
  const { events, eventCounts, competing } = riskSets
  const rowCount = linearPredictors.length | 0
  let shift = -Infinity
  for (let row = 0; row < rowCount; row++)
    if (linearPredictors[row] > shift) shift = linearPredictors[row]
  const relativeHazards = new Float64Array(rowCount)
  let loss = 0
  for (let row = 0; row < rowCount; row++) {
    const distance = Math.min(shift - linearPredictors[row], -MIN_LOG_RELATIVE_HAZARD)
    relativeHazards[row] = computeNegativeExp(distance)
    loss += events[row] * distance
  }

  // Each sum is replaced by its hazard once it has been read.
  const hazards = sumOverRiskSets(riskSets, relativeHazards)
  const tiedHazards = sumOverEvents(riskSets, relativeHazards)
  // Logarithms are slow, so one serves a product of many totals.
  let product = 1
  for (let timeIndex = 0; timeIndex < eventCounts.length; timeIndex++) {
    const proportionStep = competing ? 0 : 1 / eventCounts[timeIndex]
    let hazard = 0
    let tiedHazard = 0
    for (let rank = 0; rank < eventCounts[timeIndex]; rank++) {
      const total = hazards[timeIndex] - rank * proportionStep * tiedHazards[timeIndex]
      hazard += 1 / total
      tiedHazard += (rank * proportionStep) / total
      product *= total
      if (product > 1e-100 && product < 1e100) continue
      loss += Math.log(product)
      product = 1
    }
    hazards[timeIndex] = hazard
    tiedHazards[timeIndex] = tiedHazard
  }
  return { loss: loss + Math.log(product), relativeHazards, shift, hazards, tiedHazards }
}

/** Each row's cumulative hazard. The event indicator minus this is the slope in its linear predictor. */
export function computeExpectedEvents(
  riskSets: RiskSets,
  { relativeHazards, hazards, tiedHazards }: Omit<PartialLikelihood, 'loss' | 'shift'>,
): Float64Array {
  const expected = sumOverTimesAtRisk(riskSets, hazards, tiedHazards)
  for (let row = 0, count = expected.length | 0; row < count; row++)
    expected[row] *= relativeHazards[row]
  return expected
}

/**
 * Calls `visit` once for each event, with the sum of each of `columns` over that event's risk set,
 * from which `removedProportion` of the tied events is removed.
 */
export function forEachEvent(
  riskSets: RiskSets,
  columns: Float64Array[],
  visit: (timeIndex: number, sums: Float64Array, removedProportion: number) => void,
): void {
  const atRisk = columns.map((values) => sumOverRiskSets(riskSets, values))
  const tied = columns.map((values) => sumOverEvents(riskSets, values))
  const sums = new Float64Array(columns.length)
  riskSets.eventCounts.forEach((eventCount, timeIndex) => {
    for (let rank = 0; rank < eventCount; rank++) {
      const removedProportion = riskSets.competing ? 0 : rank / eventCount
      for (let column = 0; column < sums.length; column++)
        sums[column] = atRisk[column][timeIndex] - removedProportion * tied[column][timeIndex]
      visit(timeIndex, sums, removedProportion)
    }
  })
}

/** The log cumulative hazard at each of the ascending `times` for a linear predictor of 0. */
export function estimateLogBaseline(
  riskSets: RiskSets,
  linearPredictors: Float64Array,
  times: readonly number[],
): number[] {
  const { hazards, shift } = computePartialLikelihood(riskSets, linearPredictors)
  let timeIndex = 0
  let cumulativeHazard = 0
  return times.map((time) => {
    while (riskSets.eventTimes[timeIndex] <= time) cumulativeHazard += hazards[timeIndex++]
    // Before the first event this stands for log 0, which JSON cannot hold.
    return (cumulativeHazard > 0 ? Math.log(cumulativeHazard) : MIN_LOG_RELATIVE_HAZARD) - shift
  })
}
