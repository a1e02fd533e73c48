// The input data of a saved model's report, which needs neither its run nor its dataset.
import type { Caution } from '../bedside/cautions'
import { explainRegression, type RegressionExplanation } from '../explain/regression'
import type { CohortResults } from '../model/validation'
import { toModelCard, type Model } from '../model/model'
import { listRedactedPredictors } from '../model/rare-levels'
import { toSharedModel } from '../privacy/shared-model'
import { toReportedSummary, type ValidationSummary } from './validation-summary'

export interface ModelReportInput {
  checksum: string
  cautions: Caution[]
  cohorts: CohortResults[]
  /** Of the report. */
  createdAt: string
  appVersion: string
}

export interface ModelReport extends Omit<ModelReportInput, 'cohorts'> {
  validation: ValidationSummary
  /** Null unless the model is a regression. */
  regression: RegressionExplanation | null
  /** The predictors whose rare levels the report omits. */
  redactedPredictors: string[]
}

export function buildModelReport(
  model: Model,
  { cohorts, ...input }: ModelReportInput,
): ModelReport {
  const sharedModel = toSharedModel(model)
  const summary = { model: toModelCard(model), apparent: null, internalRowCount: null, cohorts }
  return {
    ...input,
    validation: toReportedSummary(summary, sharedModel),
    regression: explainRegression(sharedModel),
    redactedPredictors: listRedactedPredictors(sharedModel.predictors),
  }
}
