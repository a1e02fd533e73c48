// The part of an outcome type that a saved model needs: from scores to predictions and decisions.
import { argMax } from '../numerics/vectors'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId } from '../table/frame'
import { applyCalibration, type Calibration } from './calibration'
import { toHorizonRisks } from './survival-risks'

/** What an outcome type fits after the model. */
export interface PostProcessing {
  calibration: Calibration
  /** Of two classes, the event is predicted from this risk up. */
  threshold: number | null
}

export interface OutcomePredictor {
  /** The number of scores, and of predictions, for each row. */
  getWidth(calibration: Calibration): number
  toPredictions(calibration: Calibration, scores: Float64Array): Float64Array
  /** The index of the prediction that one row is assigned. */
  decide(predictions: ArrayLike<number>, threshold: number | null): number
  /** The index of the prediction to explain, given the one that `decide` chose. */
  selectExplainedIndex(width: number, decision: number): number
  /** Whether a stored post-processing is possible for this outcome type. */
  isValid(postProcessing: PostProcessing): boolean
}

/** By the threshold where there is one, or else the most probable class. */
export function predictClass(risks: ArrayLike<number>, threshold: number | null): number {
  return threshold === null ? argMax(risks) : Number(risks[1] >= threshold)
}

const classPredictor: OutcomePredictor = {
  getWidth: ({ intercepts }) => intercepts.length,
  toPredictions: applyCalibration,
  decide: predictClass,
  selectExplainedIndex: (classCount, decision) => (classCount === 2 ? 1 : decision),
  isValid: ({ calibration: { intercepts }, threshold }) =>
    threshold === null
      ? intercepts.length > 2
      : intercepts.length === 2 && threshold >= 0 && threshold <= 1,
}

const OUTCOME_PREDICTORS: Record<OutcomeTypeId, OutcomePredictor> = {
  classification: classPredictor,
  survival: {
    ...classPredictor,
    toPredictions: toHorizonRisks,
    isValid: (postProcessing) =>
      classPredictor.isValid(postProcessing) && hasConsistentBaseline(postProcessing.calibration),
  },
  regression: {
    getWidth: () => 1,
    toPredictions: ({ slope, intercepts }, scores) =>
      scores.map((score) => slope * score + intercepts[0]),
    decide: () => 0,
    selectExplainedIndex: () => 0,
    isValid: ({ calibration: { intercepts, residualBounds }, threshold }) =>
      threshold === null && intercepts.length === 1 && residualBounds !== undefined,
  },
}

function hasConsistentBaseline({ baseline, intercepts }: Calibration): boolean {
  if (!baseline || intercepts.length !== 2) return false
  const { horizon, times, logHazards } = baseline
  return times.length === logHazards.length && logHazards[times.indexOf(horizon)] === intercepts[1]
}

export function getOutcomePredictor(source: { outcomeType?: OutcomeTypeId }): OutcomePredictor {
  return OUTCOME_PREDICTORS[source.outcomeType ?? DEFAULT_OUTCOME_TYPE]
}
