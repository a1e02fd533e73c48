// A model's performance on its training rows, in internal validation and in external cohorts.
import type { DevelopmentData } from '../explain/development'
import type { Metrics } from '../metrics/evaluation'
import { toModelCard, type Model, type ModelCard } from '../model/model'
import { dropRepeatedCohorts, type CohortResults } from '../model/validation'
import { createIndices } from '../numerics/vectors'
import { getOutcomeType } from '../outcomes/registry'
import { predictRisks } from '../predictors/fitted-pipeline'
import { toReportedCohort } from '../privacy/shared-validation'
import type { RunResults } from '../run/results'

/** Relative to the width of an estimate's interval. */
const ROUNDING_ERROR = 1e-9

export interface ValidationSummary {
  /** Its `performance` is the internal validation. */
  model: ModelCard
  /** On the rows that the model was fitted on. Null where they are not at hand. */
  apparent: Metrics | null
  /** The rows tested in internal validation. Null without the run. */
  internalRowCount: number | null
  cohorts: CohortResults[]
}

/** `model` is a final model of the run, and `addedCohorts` its validations in the library. */
export function summarizeValidation(
  model: Model,
  development: DevelopmentData,
  { candidates }: Pick<RunResults, 'candidates'>,
  addedCohorts: CohortResults[] = [],
): ValidationSummary {
  const candidate = candidates.find(({ name }) => name === model.development.candidate.name)
  return {
    model: toModelCard(model),
    apparent: candidate?.optimism?.apparent ?? evaluateApparent(model, development),
    internalRowCount: candidate?.rows ?? null,
    cohorts: dropRepeatedCohorts([...(candidate?.external ?? []), ...addedCohorts]),
  }
}

function evaluateApparent(model: Model, development: DevelopmentData): Metrics {
  const { outcomeType, outcome, classCount, patients, followUp, values, frame } = development
  const groundTruth = { outcomeType, outcome, classCount, patients, followUp, values }
  const { fitted, name, predictors } = model
  const fold = {
    repeat: 0,
    fold: 0,
    rows: createIndices(frame.rowCount),
    risks: predictRisks(fitted, frame),
    threshold: fitted.threshold,
    residualBounds: fitted.calibration.residualBounds,
  }
  const { metrics } = getOutcomeType(groundTruth).evaluate(
    { ...groundTruth, truePrevalence: development.prevalence, groups: [] },
    { name, predictorCount: predictors.length, folds: [fold] },
    model.development.seed,
  )
  // A fit's own calibration intercept is 0 but for rounding, which would print as 1E−14.
  for (const estimate of Object.values(metrics)) {
    const width = (estimate.high ?? 0) - (estimate.low ?? 0)
    if (Math.abs(estimate.value ?? Infinity) < ROUNDING_ERROR * width) estimate.value = 0
  }
  return metrics
}

export function toReportedSummary(
  summary: ValidationSummary,
  sharedModel: Model,
): ValidationSummary {
  return {
    ...summary,
    model: toModelCard(sharedModel),
    cohorts: summary.cohorts.map((cohort) => toReportedCohort(cohort, summary.model, sharedModel)),
  }
}
