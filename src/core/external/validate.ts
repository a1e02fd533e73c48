// External validation: a saved model's performance on another dataset, and how the two differ.
import { createMessage } from '../base/messages'
import { computeVerdict } from '../metrics/verdict'
import { createIndices, countByCode, mean, standardDeviation } from '../numerics/vectors'
import { countClasses, estimateEventRisk } from '../table/censoring'
import type { FoldPredictions } from '../resampling/split'
import { computeDistribution } from '../model/describe'
import type { Model } from '../model/model'
import type { ExternalPlan } from '../model/requests'
import { validateRiskBands } from './band-rates'
import { buildExternalCohort, type ExternalCohort } from './cohort'
import type { ExternalDataset } from './overlap'
import { computeStandardisedDifference } from './shift'
import type { Finding } from '../metrics/findings'
import type { ExternalValidation } from '../model/validation'
import { getOutcomeType } from '../outcomes/registry'
import { flagRecordSpecificSteps } from '../study/step-inputs'
import { createFold } from './fold'

/** From this proportion of unscored rows, the verdict's severity is at least `warning`. */
const NOTABLE_NOT_SCORED_PROPORTION = 0.02

export function validateExternally(
  model: Model,
  dataset: ExternalDataset,
  plan: ExternalPlan,
): ExternalValidation {
  const cohort = buildExternalCohort(model, dataset, plan)
  const { observed, frame, flow, notes } = cohort
  const { followUp, values } = observed
  const shifts = model.predictors.map((predictor, index) => {
    const distribution = computeDistribution(frame.columns[index], predictor.levels)
    return { ...distribution, difference: computeStandardisedDifference(predictor, distribution) }
  })
  const isRecordSpecific = flagRecordSpecificSteps(dataset.table, plan.patientId)
  const recordSteps = plan.prepare?.filter((_, index) => isRecordSpecific[index]) ?? []
  const fold = createFold(model.fitted, cohort, createIndices(flow.analysed), cohort.risks)
  return {
    ...assessPredictions(model, cohort, [fold]),
    flow,
    classCounts: countClasses(observed),
    ...(followUp && { kaplanMeierRisk: estimateEventRisk(observed), horizons: followUp.horizons }),
    ...(values && {
      measurement: { mean: mean(values), standardDeviation: standardDeviation(values) },
    }),
    riskBands: validateRiskBands(model, cohort, [fold], dataset.name),
    shifts,
    ...(recordSteps.length > 0 && { recordSteps }),
    notes,
  }
}

export function assessPredictions(
  { name, classes, predictors, development }: Model,
  cohort: ExternalCohort,
  folds: FoldPredictions[],
): Pick<ExternalValidation, 'evaluation' | 'verdict'> {
  const { observed, flow } = cohort
  const predictions = { name, predictorCount: predictors.length, folds }
  const evaluation = getOutcomeType(observed).evaluate(observed, predictions, development.seed)
  const verdict = computeVerdict(evaluation, {
    classes,
    sampleSize: null,
    rowsUsed: flow.analysed,
    rowsDropped: flow.noOutcome + flow.notScored,
    selectionStability: null,
    leakingPredictors: [],
    unscoredRows: assessUnscoredRows(cohort, classes),
    goodHeadline: createMessage('library.external.sound'),
  })
  return { evaluation, verdict }
}

/** A warning if enough rows were not scored to make the analysed rows a selected sample. */
function assessUnscoredRows(
  { observed, flow, notScoredOutcome }: ExternalCohort,
  classes: string[],
): Finding | undefined {
  if (flow.notScored < NOTABLE_NOT_SCORED_PROPORTION * (flow.analysed + flow.notScored))
    return undefined
  if (observed.values) {
    const message = createMessage('external.selectedRemainder', { count: flow.notScored })
    return { severity: 'warning', message }
  }
  const classIndex = classes.length - 1
  const [refusedPercent, analysedPercent] = [notScoredOutcome, observed.outcome].map((outcome) =>
    Math.round((100 * countByCode(outcome, classes.length)[classIndex]) / outcome.length),
  )
  const values = {
    count: flow.notScored,
    class: classes[classIndex],
    refusedPercent,
    analysedPercent,
  }
  return {
    severity: 'warning',
    message: createMessage('library.external.selectedRemainder', values),
  }
}
