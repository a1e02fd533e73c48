import { loadDevelopmentData } from '#core/explain/development'
import { buildSharedRegressionTable } from '#core/report/shared-regression'
import { computeBaseline } from '#core/report/baseline'
import {
  buildReport,
  type DataSource,
  type ExternalSources,
  type Report,
} from '#core/report/report'
import type { RunResults } from '#core/run/results'
import { rebuildCohort } from '#core/run/stored-cohort'
import type { Table } from '#core/table/table'
import { formatBaselineCsv } from '../../files/baseline-csv'
import { formatRegressionCsv } from '../../files/regression-csv'
import { openStoredModel } from '../../files/model-file'

export interface ReportInput extends ExternalSources {
  table: Table
  results: RunResults
  /** The recommended candidate's model file. */
  modelText: string
  source: DataSource
}

export const reportTasks = {
  /** The CSV text of each file in `tables/`, by its name. */
  formatTables({ table, results, modelText }: ReportInput): Record<string, string> {
    const { model } = openStoredModel(modelText)
    const cohort = rebuildCohort(table, results)
    const { characteristics, split } = computeBaseline(
      cohort,
      results,
      model.development.candidate.name as string,
    )
    const regression = buildSharedRegressionTable(loadDevelopmentData(table, results, model))
    return {
      ...(regression && { 'regression.csv': formatRegressionCsv(regression, results.classes) }),
      'baseline.csv': formatBaselineCsv(characteristics, [...results.classes, 'censored']),
      ...(split && {
        'baseline-split.csv': formatBaselineCsv(split.characteristics, ['training', 'test']),
      }),
    }
  },

  buildReport: ({ table, results, modelText, source, ...external }: ReportInput): Report =>
    buildReport(table, results, openStoredModel(modelText).model, source, external),
}
