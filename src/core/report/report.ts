// The input data of a run's report. It contains no patient rows.
import { loadDevelopmentData } from '../explain/development'
import { explainRegression, type RegressionExplanation } from '../explain/regression'
import type { RegressionTable } from '../explain/regression-table'
import type { Instability } from '../explain/uncertainty/instability'
import type { ImportOptions } from '../import/options'
import { listRedactedPredictors } from '../model/rare-levels'
import { toSharedLevels, toSharedModel } from '../privacy/shared-model'
import { toSharedResults } from '../privacy/shared-results'
import type { RunResults } from '../run/results'
import { rebuildCohort } from '../run/stored-cohort'
import type { Model } from '../model/model'
import type { Table } from '../table/table'
import { computeBaseline, type Baseline } from './baseline'
import type { OtherTables } from '../prepare/steps/step'
import type { Characteristics } from './characteristics'
import { compareWithCohort } from './cohort-comparison'
import { buildSharedRegressionTable } from './shared-regression'
import type { ReportOptions } from './report-options'
import { summariseShap, type ShapSummary } from './shap-summary'
import type { CohortResults } from '../model/validation'
import {
  summarizeValidation,
  toReportedSummary,
  type ValidationSummary,
} from './validation-summary'

export interface DataSource {
  /** The base name, without its directory. */
  fileName: string
  importOptions: ImportOptions
}

export interface Report extends Baseline {
  results: RunResults
  /** Index of the reported candidate in `results.candidates`. */
  candidateIndex: number
  source: DataSource
  /** Null unless the final model is a regression. */
  regression: RegressionExplanation | null
  regressionTable: RegressionTable | null
  /** Null for a model with no predictor. */
  shap: ShapSummary | null
  validation: ValidationSummary
  /** For each of `validation.cohorts`, its predictors beside the development rows'. */
  cohortCharacteristics: (Characteristics | null)[]
  /** The predictors whose rare levels the report omits. */
  redactedPredictors: string[]
  /** Present once the user has computed it. */
  instability?: Instability | null
  options?: ReportOptions
}

export interface ExternalSources {
  /** The validations that were added to the model in the library. */
  addedCohorts?: CohortResults[]
  /** By hash: each external cohort's dataset, and the files that its steps read. */
  otherTables?: OtherTables
}

/** `model` is the final model of the candidate to report. */
export function buildReport(
  table: Table,
  results: RunResults,
  model: Model,
  source: DataSource,
  { addedCohorts, otherTables = new Map() }: ExternalSources = {},
): Report {
  const { flags } = results
  const cohort = rebuildCohort(table, results)
  const sharedModel = toSharedModel(model)
  const development = loadDevelopmentData(table, results, model)
  const frame = toSharedLevels(development.frame, sharedModel)
  const validation = summarizeValidation(model, development, results, addedCohorts)
  return {
    results: {
      ...toSharedResults(results, cohort),
      flags: flags.map(({ kind, column, message }) => ({ kind, column, message })),
    },
    candidateIndex: results.candidates.findIndex(
      ({ name }) => name === model.development.candidate.name,
    ),
    source,
    regression: explainRegression(sharedModel, { ...development, frame }),
    regressionTable: buildSharedRegressionTable(development),
    shap: summariseShap(model, development),
    validation: toReportedSummary(validation, sharedModel),
    cohortCharacteristics: validation.cohorts.map((external) =>
      compareWithCohort(model, development, external, { developmentTable: table, otherTables }),
    ),
    redactedPredictors: listRedactedPredictors(sharedModel.predictors),
    ...computeBaseline(cohort, results, model.development.candidate.name as string),
  }
}
