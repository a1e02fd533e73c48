// What a fit predicts for rows of the cohort.
import { UserError } from '../base/messages'
import type { CohortPredictions } from '../metrics/evaluation'
import { computeRiskGroupCuts } from '../metrics/risk-groups'
import { takeClassRisks } from '../metrics/risks'
import type { Random } from '../numerics/random'
import { predictCurves, predictRisks, type FittedPipeline } from '../predictors/fitted-pipeline'
import { takeHorizonRisks } from '../predictors/survival-risks'
import { listInputNames } from '../preprocess/preprocess'
import { takeRows, withPredictors, type Frame, type TrainingData } from '../table/frame'

/** Tertiles of this many rows have a standard error of about one percentile. */
const MAX_CUT_ROWS = 2000

/** `horizons` are those of a survival outcome. */
export function predictRows(
  fitted: FittedPipeline,
  frame: Frame,
  horizons: number[] | undefined,
): CohortPredictions {
  const risks = predictRisks(fitted, frame)
  if (risks.some(Number.isNaN)) throw new UserError('run.errors.noRisk')
  const { baseline, residualBounds } = fitted.calibration
  const curves = predictCurves(fitted, frame)
  const horizonRisks =
    curves && baseline && horizons && takeHorizonRisks(curves, baseline.times, horizons)
  return {
    risks,
    threshold: fitted.threshold,
    ...(horizonRisks && { horizonRisks }),
    ...(residualBounds && { residualBounds }),
  }
}

/** For a survival outcome, adds the cut points of the risks of `trainingRows`. */
export function withRiskGroupCuts(
  fitted: FittedPipeline,
  { frame, followUp }: TrainingData,
  trainingRows: Int32Array,
  random: Random,
): FittedPipeline {
  if (!followUp?.horizons) return fitted
  const rows = random.shuffle(trainingRows.slice()).subarray(0, MAX_CUT_ROWS)
  const inputs = withPredictors(frame, listInputNames(fitted.preprocess))
  const risks = takeClassRisks(predictRisks(fitted, takeRows(inputs, rows)), 2, 1)
  return { ...fitted, riskGroupCuts: computeRiskGroupCuts(risks) }
}
