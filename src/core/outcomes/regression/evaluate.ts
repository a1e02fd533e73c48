import { evaluateCandidate } from '../../metrics/evaluate'
import type { CandidatePredictions, Evaluation, GroundTruth } from '../../metrics/evaluation'
import { computeRegressionPlots } from '../../metrics/regression-plots'
import { poolRepeats } from '../../metrics/repeats'

export function evaluateRegression(
  groundTruth: GroundTruth,
  predictions: CandidatePredictions,
  seed: number,
): Evaluation {
  const evaluation = evaluateCandidate(groundTruth, predictions, seed)
  const repeats = poolRepeats(groundTruth, predictions.folds)
  const regression = computeRegressionPlots(repeats, groundTruth.patients, evaluation.patients)
  return { ...evaluation, confusion: [], notes: [], regression }
}
