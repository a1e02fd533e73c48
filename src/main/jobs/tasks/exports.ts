import { listRedactedColumns } from '#core/model/rare-levels'
import type { WorkbookCaptions } from '#core/model/requests'
import { toSharedModel } from '#core/privacy/shared-model'
import { toSharedResults } from '#core/privacy/shared-results'
import { buildFormulaWorkbook } from '#core/report/spreadsheet/formula-workbook'
import type { RunResults } from '#core/run/results'
import { rebuildCohort } from '#core/run/stored-cohort'
import type { Table } from '#core/table/table'
import { createTranslator } from '#core/base/translator'
import type { Language } from '#locales/codes'
import { serializeCalculator, type CalculatorOptions } from '../../files/calculator-file'
import { writeFormulaWorkbook } from '../../files/formula-workbook'
import { serializeModel, openStoredModel } from '../../files/model-file'
import { serializeResults } from '../../files/run-files'

export const exportTasks = {
  formatResultsFile(table: Table, results: RunResults, language: Language): string {
    const cohort = rebuildCohort(table, results)
    return serializeResults(toSharedResults(results, cohort), createTranslator(language))
  },

  formatCalculator: (text: string, options: CalculatorOptions): Promise<string> =>
    serializeCalculator(openStoredModel(text).model, options),

  formatFormulaWorkbook(
    text: string,
    captions: WorkbookCaptions,
    language: Language,
  ): Promise<Uint8Array> {
    const { model } = openStoredModel(text)
    return writeFormulaWorkbook(buildFormulaWorkbook(model, captions, createTranslator(language)))
  },

  /** Returns `text` unchanged if nothing is redacted, which preserves its checksum. */
  redactModel(text: string): { text: string; redactedPredictors: string[] } {
    const { model } = openStoredModel(text)
    const shared = toSharedModel(model)
    const redactedPredictors = listRedactedColumns(shared)
    return { text: shared === model ? text : serializeModel(shared), redactedPredictors }
  },
}
