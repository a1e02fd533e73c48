// A saved model's predictions for rows of a cohort, in the form that an evaluation takes.
import { takeClassRisks } from '../metrics/risks'
import { predictRisks, type FittedPipeline } from '../predictors/fitted-pipeline'
import type { FoldPredictions } from '../resampling/split'
import { predictHorizonRisks } from '../scoring/outputs'
import { takeRows } from '../table/frame'
import type { ExternalCohort } from './cohort'

/** `knownRisks` are the model's risks for `rows`, if they have been computed already. */
export function createFold(
  fitted: FittedPipeline,
  { frame, observed: { followUp } }: Pick<ExternalCohort, 'frame' | 'observed'>,
  rows: Int32Array,
  knownRisks?: Float64Array,
): FoldPredictions {
  const { threshold, riskGroupCuts, calibration } = fitted
  const { baseline, residualBounds } = calibration
  const rowFrame = takeRows(frame, rows)
  const risks = knownRisks ?? predictRisks(fitted, rowFrame)
  const horizons = followUp?.horizons ?? []
  const horizonRisks = horizons.length > 0 && predictHorizonRisks(fitted, rowFrame, horizons)
  const fold = { repeat: 0, fold: 0, rows, risks, threshold, riskGroupCuts, residualBounds }
  if (!horizonRisks) return fold
  if (horizons[0] === baseline?.horizon) return { ...fold, horizonRisks }

  // Follow-up ends before the primary horizon. Each cut point moves so as to select as many rows.
  const eventRisks = takeClassRisks(horizonRisks, horizons.length, 0)
  const sorted = eventRisks.toSorted()
  const primaryRisks = takeClassRisks(risks, 2, 1)
  const moveCut = (cut: number): number =>
    sorted[primaryRisks.filter((risk) => risk < cut).length] ?? 1
  return {
    ...fold,
    horizonRisks,
    risks: risks.map((_, index) =>
      index % 2 ? eventRisks[index >> 1] : 1 - eventRisks[index >> 1],
    ),
    threshold: threshold === null ? null : moveCut(threshold),
    riskGroupCuts: riskGroupCuts?.map(moveCut),
  }
}
