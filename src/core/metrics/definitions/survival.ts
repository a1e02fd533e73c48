// Metrics of a survival outcome. Its other metrics are those of the event by a horizon.
import { getSurvivalFollowUp } from '../../table/censoring'
import { createConcordanceScorer, type PairWeights } from '../concordance'
import { computeFoldRankValues } from '../fold-values'
import type { MetricDefinition } from '../metric'
import { computeBalancedSize, createLinearScale } from '../proportion-scale'
import type { PooledPredictions } from '../repeats'

function defineConcordance(
  getPairWeights: (predictions: PooledPredictions) => PairWeights,
): MetricDefinition {
  return {
    outcomeTypes: ['survival'],
    direction: 'higher',
    range: [0, 1],
    needsThreshold: false,
    createScorer: ({ predictions, units }) =>
      createConcordanceScorer(predictions, units, getPairWeights(predictions)),
    computeFoldValues: (context) =>
      computeFoldRankValues(context, (fold, units) =>
        createConcordanceScorer(fold, units, getPairWeights(fold)),
      ),
    toProportionScale: ({ eventCount, nonEventCount }) =>
      createLinearScale(computeBalancedSize([eventCount, nonEventCount])),
    undefinedReason: { code: 'noPairs' },
  }
}

/** Over all of follow-up (Harrell et al., JAMA, 1982). */
export const cIndex = defineConcordance(() => ({
  getEventWeight: () => 1,
  getCompetingPairWeight: () => 1,
}))

/** Of the events by the horizon, weighted for censoring (Uno et al., Statistics in Medicine, 2011). */
export const unoC = defineConcordance((predictions) => {
  const { outcome, weights } = predictions
  const { events } = getSurvivalFollowUp(predictions)
  return {
    getEventWeight: (entry) => outcome[entry] * weights[entry] ** 2,
    getCompetingPairWeight: (entry) => (events[entry] ? outcome[entry] : 1) * weights[entry],
  }
})

/** The index of prediction accuracy (Kattan and Gerds, Diagnostic and Prognostic Research, 2018). */
export const scaledBrier: MetricDefinition = {
  outcomeTypes: ['survival'],
  direction: 'higher',
  range: [-Infinity, 1],
  needsThreshold: false,
  isPercentage: true,
  createScorer(sample) {
    const { risks, outcome } = sample.predictions
    const scoreBrier = sample.mean((entry) => (risks[1][entry] - outcome[entry]) ** 2)
    const scoreRisk = sample.mean((entry) => outcome[entry])
    return (unitWeights) => {
      const risk = scoreRisk(unitWeights)
      return 1 - scoreBrier(unitWeights) / (risk * (1 - risk))
    }
  },
}
