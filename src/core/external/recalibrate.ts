// Adapts a model's risks to another population. The new model's metrics come from cross-validating
// this step, so no row is scored by a calibration that was fitted on it.
import { UserError } from '../base/messages'
import type { GroundTruth } from '../metrics/evaluation'
import { computeRiskGroupCuts } from '../metrics/risk-groups'
import { takeClassRisks, takeRowRisks } from '../metrics/risks'
import { Random } from '../numerics/random'
import { createIndices } from '../numerics/vectors'
import { getOutcomeType } from '../outcomes/registry'
import {
  buildModelFeatures,
  scoreFeatureCurves,
  scoreFeatures,
  type FittedPipeline,
} from '../predictors/fitted-pipeline'
import { getOutcomePredictor } from '../predictors/outcome-predictor'
import { listScoredHorizons } from '../model/horizons'
import { countPatientsByClass, estimateEventRisk } from '../table/censoring'
import { takeRowLabels } from '../table/frame'
import { getPrimaryHorizon } from '../table/horizons'
import { createKFoldSplits } from '../resampling/k-fold'
import { computeRiskPercentiles } from '../model/describe'
import { computeProbeRisks } from '../model/integrity'
import type { Model } from '../model/model'
import type { ExternalPlan, Recalibration } from '../model/requests'
import { validateRiskBands } from './band-rates'
import { buildExternalCohort, type ExternalCohort } from './cohort'
import { createFold } from './fold'
import { hasPositiveSlope, updateCalibration, type UpdateRows } from './updates'
import { createMembershipSketch } from '../model/membership-sketch'
import type { ExternalDataset } from './overlap'
import { assessPredictions } from './validate'
import { withoutPreparation } from '../model/inputs'

const FOLD_COUNT = 10
const MIN_PATIENTS = 10
/** With fewer residuals, their extremes cover less than 95%. */
const MIN_MEASURED_PATIENTS = 40

export interface RecalibrationRequest extends Pick<Model, 'name' | 'createdAt' | 'appVersion'> {
  plan: ExternalPlan
  method: Recalibration
  parentChecksum: string
}

export function recalibrateModel(
  parent: Model,
  dataset: ExternalDataset,
  request: RecalibrationRequest,
): Model {
  const { plan, method, parentChecksum, ...metadata } = request
  const cohort = buildExternalCohort(withoutPreparation(parent), dataset, plan)
  const { observed, frame, flow } = cohort
  const { outcome, classCount, patients } = observed
  checkRecalibrationCohort(parent, observed)

  const takeUpdateRows = createRowReader(parent.fitted, cohort)
  const refit = (rows: Int32Array): FittedPipeline => {
    const updateRows = takeUpdateRows(rows)
    const calibration = updateCalibration(method, parent.fitted, updateRows)
    if (!parent.fitted.riskGroupCuts) return { ...parent.fitted, calibration }
    const risks = getOutcomePredictor(parent.fitted).toPredictions(calibration, updateRows.scores)
    const riskGroupCuts = computeRiskGroupCuts(takeClassRisks(risks, 2, 1))
    return { ...parent.fitted, calibration, riskGroupCuts }
  }
  const allRows = createIndices(outcome.length)
  const fitted = refit(allRows)
  const isSlopeFitted = method === 'intercept-slope'
  if (isSlopeFitted && !hasPositiveSlope(fitted, takeUpdateRows(allRows)))
    throw new UserError('library.errors.noSlope')

  const random = new Random(parent.development.seed, 'recalibration')
  const { strata } = getOutcomeType(observed).getStrata(observed)
  const folds = createKFoldSplits({ strata, patients }, FOLD_COUNT, random).map(
    ({ fold, training, test }) => ({ ...createFold(refit(training), cohort, test), fold }),
  )
  const { evaluation, verdict } = assessPredictions(parent, cohort, folds)
  const unsupportedHorizons = listScoredHorizons(parent).filter(
    (horizon) => observed.followUp?.horizons?.includes(horizon) === false,
  )
  const step = {
    parent: { name: parent.name, checksum: parentChecksum },
    method,
    dataName: dataset.name,
    dataHash: dataset.hash,
    rows: outcome.length,
    columns: plan.mapping.columns,
    adjustments: plan.adjustments ?? [],
    ...(dataset.table.preparation && { isPrepared: true }),
    membership: createMembershipSketch(parent.fitted.preprocess, { frame, patients }),
    ...(parent.horizon && {
      censoring: {
        censoredCount: flow.censored ?? 0,
        kaplanMeierRisk: estimateEventRisk(observed),
      },
    }),
    ...(unsupportedHorizons.length > 0 && { unsupportedHorizons }),
  }
  return {
    ...parent,
    ...metadata,
    recalibrations: [...parent.recalibrations, step],
    riskBands: validateRiskBands(parent, cohort, folds, dataset.name),
    performance: {
      metrics: evaluation.metrics,
      verdict,
      riskPercentiles: computeRiskPercentiles(folds, classCount),
    },
    fitted,
    probeRisks: computeProbeRisks(fitted, parent.predictors),
  }
}

function checkRecalibrationCohort(parent: Model, observed: GroundTruth): void {
  const { followUp, values, patients } = observed
  if (values) {
    const count = new Set(patients).size
    if (count >= MIN_MEASURED_PATIENTS) return
    throw new UserError('external.errors.tooFewMeasurements', {
      count,
      limit: MIN_MEASURED_PATIENTS,
    })
  }
  if (parent.horizon && followUp && followUp.horizon !== getPrimaryHorizon(parent.horizon))
    throw new UserError('external.errors.recalibrationHorizon', {
      horizon: getPrimaryHorizon(parent.horizon),
    })
  const smallClassIndex = countPatientsByClass(observed).findIndex((count) => count < MIN_PATIENTS)
  if (smallClassIndex >= 0)
    throw new UserError('library.errors.tooFewToRecalibrate', {
      class: parent.classes[smallClassIndex],
      limit: MIN_PATIENTS,
    })
}

/** Scores the cohort once, and returns a function that takes some of its rows. */
function createRowReader(
  fitted: FittedPipeline,
  { frame, observed }: ExternalCohort,
): (rows: Int32Array) => UpdateRows {
  const features = buildModelFeatures(fitted, frame)
  const scores = scoreFeatures(fitted, features)
  const curveScores = scoreFeatureCurves(fitted, features)
  const takeScores = (values: Float64Array, rows: Int32Array): Float64Array =>
    takeRowRisks(values, values.length / frame.rowCount, rows)
  return (rows) => ({
    ...takeRowLabels({ ...observed, weights: null }, rows),
    truePrevalence: observed.truePrevalence,
    scores: takeScores(scores, rows),
    curveScores: curveScores && takeScores(curveScores, rows),
  })
}
