// What the results screen and the report say about a candidate fitted on all rows.
import type { Calibration } from '../predictors/calibration'
import {
  getCalibrationSource,
  type CalibrationSource,
  type CandidateFit,
} from '../pipeline/fit-candidate'
import type { FitDiagnostics } from '../contracts/method'
import { MODELS, findMethod } from '../registry/methods'
import type { Trial } from '../pipeline/tuning'
import { describeSelection, type SelectionReport } from '../pipeline/selection-report'
import { hasMissingValues } from '../numerics/vectors'
import { maskMissingCodes } from '../preprocess/missing-codes'
import { findColumns } from '../preprocess/preprocess'
import type { Frame } from '../table/frame'
import type { Candidate } from '../study/candidate'

export interface FinalModel {
  /** Every setting tried in the inner folds; null where there was no choice. */
  tuning: { trials: Trial[]; chosen: number } | null
  selections: SelectionReport[]
  findings: FitDiagnostics | null
  /** A regression's coefficients give the risk only together with this. */
  calibration: Calibration & { source: CalibrationSource }
}

/** `raw` holds the cohort's predictors. */
export function describeFinal(fit: CandidateFit, candidate: Candidate, raw: Frame): FinalModel {
  const { fitted, prepared, parameters, tuned } = fit
  const tuning =
    tuned && tuned.trials.length > 1 ? { trials: tuned.trials, chosen: tuned.chosen } : null
  const { predictors, gapRules } = fitted.preprocess
  const isImputed = findColumns(predictors, raw).some((cells, index) =>
    hasMissingValues(maskMissingCodes(cells, gapRules[index]?.codes)),
  )
  // Standard errors from a single imputation would be wrong; explanations pool multiple ones.
  const isSample = !candidate.rebalance && !isImputed
  const model = findMethod(MODELS, candidate.model.method)
  const findings =
    fitted.model && model.findings?.(fitted.model.state, prepared.training, parameters, isSample)
  return {
    tuning,
    selections: prepared.selectors.map(describeSelection),
    findings: findings ?? null,
    calibration: { ...fitted.calibration, source: getCalibrationSource(candidate) },
  }
}
