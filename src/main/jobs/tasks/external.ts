import { findAdverseVerdicts, getCautionFacts } from '#core/bedside/cautions'
import { loadDevelopmentData } from '#core/explain/development'
import {
  checkCohortColumns,
  validateOnCohorts,
  type NamedCohort,
} from '#core/external/study-cohorts'
import type { ExternalResults } from '#core/model/validation'
import { summarizeValidation, type ValidationSummary } from '#core/report/validation-summary'
import type { Table } from '#core/table/table'
import { openStoredModel, serializeModel } from '../../files/model-file'
import type { ReportInput } from './reports'

export const externalTasks = {
  checkCohortColumns,

  /** The returned model carries any adverse verdict, so that no copy of it lacks the caution. */
  validateOnCohorts(
    modelText: string,
    cohorts: NamedCohort[],
    developmentTable: Table,
  ): { results: ExternalResults; modelText: string } {
    const { model } = openStoredModel(modelText)
    const sources = [{ hash: model.development.dataHash, table: developmentTable }]
    const results = validateOnCohorts(model, cohorts, sources)
    const adverseVerdicts = results.external.flatMap((cohort) =>
      findAdverseVerdicts(cohort, cohort.name, getCautionFacts(model)),
    )
    if (adverseVerdicts.length === 0) return { results, modelText }
    return { results, modelText: serializeModel({ ...model, adverseVerdicts }) }
  },

  summarizeValidation({ table, results, modelText, addedCohorts }: ReportInput): ValidationSummary {
    const { model } = openStoredModel(modelText)
    const development = loadDevelopmentData(table, results, model)
    return summarizeValidation(model, development, results, addedCohorts)
  },
}
