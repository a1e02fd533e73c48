// A survival outcome is evaluated as an event by each horizon, under censoring weights.
import { getSurvivalFollowUp } from '../table/censoring'
import { describeSplits } from './corrected-variance'
import { evaluateCandidate } from './evaluate'
import type { CandidatePredictions, CohortPredictions, Evaluation, GroundTruth } from './evaluation'
import { listMetricIds } from './registry'
import { poolRepeats } from './repeats'
import { evaluateRiskGroups } from './risk-groups'
import type { HorizonEvaluation } from './survival-evaluation'

/** Thresholds are chosen for the primary horizon, and Harrell's C covers all of follow-up. */
const HORIZON_METRIC_IDS = listMetricIds(({ needsThreshold }) => !needsThreshold).filter(
  (id) => id !== 'cIndex',
)

export function evaluateSurvival(
  cohort: GroundTruth,
  predictions: CandidatePredictions,
  seed: number,
): Evaluation {
  const { folds } = predictions
  const { horizon, horizons, competing, unit } = getSurvivalFollowUp(cohort)
  const predictsEveryHorizon = folds.every(({ horizonRisks }) => horizonRisks)
  const otherHorizons = predictsEveryHorizon ? horizons.filter((time) => time !== horizon) : []
  return {
    ...evaluateCandidate(cohort, predictions, seed),
    survival: {
      horizon,
      unit,
      hasCompetingEvents: competing?.includes(1) ?? false,
      otherHorizons: otherHorizons
        .toSorted((a, b) => a - b)
        .map((time) => evaluateHorizon(cohort, predictions, time, seed)),
      riskGroups: evaluateRiskGroups(
        cohort,
        folds,
        describeSplits(cohort, poolRepeats(cohort, folds)),
      ),
    },
  }
}

function evaluateHorizon(
  cohort: GroundTruth,
  { folds, optimism, ...candidate }: CandidatePredictions,
  time: number,
  seed: number,
): HorizonEvaluation {
  const followUp = getSurvivalFollowUp(cohort)
  const { horizons, events, times } = followUp
  const atHorizon = <Predictions extends CohortPredictions>(
    predictions: Predictions,
  ): Predictions => ({
    ...predictions,
    risks: toClassRisks(predictions.horizonRisks, horizons.length, horizons.indexOf(time)),
    threshold: null,
  })
  const evaluation = evaluateCandidate(
    {
      ...cohort,
      outcome: events.map((event, row) => Number(event === 1 && times[row] <= time)),
      followUp: { ...followUp, horizon: time },
      groups: [],
      metricIds: HORIZON_METRIC_IDS,
    },
    {
      ...candidate,
      folds: folds.map(atHorizon),
      optimism: optimism && {
        apparent: atHorizon(optimism.apparent),
        resamples: optimism.resamples.map(atHorizon),
      },
    },
    seed,
  )
  const { classPatients, censoredRows, metrics, classes } = evaluation
  return { time, classPatients, censoredRows, metrics, classes, optimism: evaluation.optimism }
}

/** [1 − risk, risk] for each row, from column `horizonIndex` of `horizonRisks`. */
function toClassRisks(
  horizonRisks: Float64Array | undefined,
  horizonCount: number,
  horizonIndex: number,
): Float64Array {
  if (!horizonRisks) throw new Error('toClassRisks: horizonRisks is undefined.')
  const risks = new Float64Array((2 * horizonRisks.length) / horizonCount)
  for (let row = 0; 2 * row < risks.length; row++) {
    risks[2 * row + 1] = horizonRisks[row * horizonCount + horizonIndex]
    risks[2 * row] = 1 - risks[2 * row + 1]
  }
  return risks
}

/** `evaluation` with the metrics and curves at `time`; null if it predicts no risk then. */
export function selectHorizon<Source extends Evaluation>(
  evaluation: Source,
  time: number,
): Source | null {
  const { survival } = evaluation
  if (!survival || time === survival.horizon) return evaluation
  const atHorizon = survival.otherHorizons.find((other) => other.time === time)
  if (!atHorizon) return null
  return {
    ...evaluation,
    censoredRows: undefined,
    ...atHorizon,
    threshold: null,
    confusion: [],
    subgroups: [],
    survival: { ...survival, horizon: time, otherHorizons: [], riskGroups: null },
  }
}
