// Derivatives of the log partial likelihood in the rows' scores, each in time linear in the rows.
// For one event, D is the sum of the relative hazards r over its risk set, from which Efron's rule
// has removed the proportion f of the tied events, and x̄ is the mean of x under the weights r / D.
import { addScaled, allocateColumns, multiplyElements } from '../../../numerics/vectors'
import {
  computeExpectedEvents,
  forEachEvent,
  type PartialLikelihood,
} from '../../../survival/partial-likelihood'
import {
  sumOverEvents,
  sumOverRiskSets,
  sumOverTimesAtRisk,
  type RiskSets,
} from '../../../survival/risk-sets'

export interface CoxDerivatives {
  /** Written over `target` if given. */
  multiplyByInformation(values: Float64Array, target?: Float64Array): Float64Array
  /** Each row's contribution to the slope along `values` (Lin and Wei 1989). */
  computeScoreResiduals(values: Float64Array): Float64Array
}

/** `timeWeights` multiply the terms of each event time. */
export function createCoxDerivatives(
  riskSets: RiskSets,
  point: PartialLikelihood,
  timeWeights: Float64Array = new Float64Array(riskSets.eventTimes.length).fill(1),
): CoxDerivatives {
  const { events, lastIndices, eventCounts } = riskSets
  const { relativeHazards } = point
  const hazards = multiplyElements(point.hazards, timeWeights)
  const tiedHazards = multiplyElements(point.tiedHazards, timeWeights)
  const expectedEvents = computeExpectedEvents(riskSets, { relativeHazards, hazards, tiedHazards })
  // At each time, Σ 1 / D², Σ f / D² and Σ f² / D² over its events.
  const [plain, linear, quadratic] = allocateColumns(hazards.length, 3)
  forEachEvent(riskSets, [relativeHazards], (timeIndex, sums, removedProportion) => {
    const term = timeWeights[timeIndex] / (sums[0] * sums[0])
    plain[timeIndex] += term
    linear[timeIndex] += term * removedProportion
    quadratic[timeIndex] += term * removedProportion * removedProportion
  })

  const weighted = new Float64Array(events.length)
  const [atRiskSums, tiedSums] = allocateColumns(hazards.length, 2)
  /** Valid until the next call: Σ r · x at each time, over the risk set and over the events. */
  const sumWeightedValues = (values: Float64Array): Float64Array[] => {
    multiplyElements(values, relativeHazards, weighted)
    return [
      sumOverRiskSets(riskSets, weighted, atRiskSums),
      sumOverEvents(riskSets, weighted, tiedSums),
    ]
  }

  /** For each row, Σ r / D · (x − x̄) over the events at which it is at risk. */
  const multiplyByInformation = (values: Float64Array, target?: Float64Array): Float64Array => {
    const [atRisk, tied] = sumWeightedValues(values)
    for (let index = 0, count = atRisk.length | 0; index < count; index++) {
      const atRiskSum = atRisk[index]
      atRisk[index] = plain[index] * atRiskSum - linear[index] * tied[index]
      tied[index] = linear[index] * atRiskSum - quadratic[index] * tied[index]
    }
    const product = sumOverTimesAtRisk(riskSets, atRisk, tied, target)
    for (let row = 0, count = product.length | 0; row < count; row++)
      product[row] = expectedEvents[row] * values[row] - relativeHazards[row] * product[row]
    return product
  }

  const computeScoreResiduals = (values: Float64Array): Float64Array => {
    const products = multiplyByInformation(values)
    const [atRisk, tied] = sumWeightedValues(values)
    return products.map((product, row) => {
      if (!events[row]) return -product
      const index = lastIndices[row]
      const meanSum = hazards[index] * atRisk[index] - tiedHazards[index] * tied[index]
      return timeWeights[index] * values[row] - meanSum / eventCounts[index] - product
    })
  }
  return { multiplyByInformation, computeScoreResiduals }
}

/**
 * The slope of ln|information| in each row's score, given columns z whose information is the
 * identity: Σ r / D · (|z − z̄|² − its mean), over the events at which the row is at risk.
 */
export function computeLogDeterminantSlopes(
  riskSets: RiskSets,
  point: PartialLikelihood,
  whitened: Float64Array[],
): Float64Array {
  const { relativeHazards } = point
  const { multiplyByInformation } = createCoxDerivatives(riskSets, point)
  const expectedEvents = computeExpectedEvents(riskSets, point)
  const [squaredNorms, slopes] = allocateColumns(relativeHazards.length, 2)
  for (const values of whitened) {
    addScaled(squaredNorms, 1, multiplyElements(values, values))
    addScaled(slopes, 2, multiplyElements(values, multiplyByInformation(values)))
  }
  addScaled(slopes, 1, multiplyByInformation(squaredNorms))
  addScaled(slopes, -2, multiplyElements(squaredNorms, expectedEvents))

  // What remains is 2 · Σ r / D · |z̄|².
  const [hazards, tiedHazards] = allocateColumns(riskSets.eventTimes.length, 2)
  const weighted = whitened.map((values) => multiplyElements(values, relativeHazards))
  forEachEvent(riskSets, [relativeHazards, ...weighted], (timeIndex, sums, removedProportion) => {
    let term = 0
    for (let j = 1; j < sums.length; j++) term += (sums[j] / sums[0]) ** 2 / sums[0]
    hazards[timeIndex] += term
    tiedHazards[timeIndex] += term * removedProportion
  })
  addScaled(slopes, 2, computeExpectedEvents(riskSets, { relativeHazards, hazards, tiedHazards }))
  return slopes
}
