import { previewPreprocess } from '#core/previews/preprocess'
import { checkDraft } from '#core/previews/check-draft'
import { countColumnLevels, describeTable } from '#core/study/table-schema'
import { formatTableCsv, resolveSourceOptions, writeTable } from '../../files/study-data'
import { prepareTable } from '#core/prepare/prepared-table'
import { previewSteps, selectApplicableSteps } from '#core/previews/prepare'
import { checkPreparedTable } from '#core/previews/check-prepared'

export const studyTasks = {
  describeTable,
  countColumnLevels,
  checkDraft,
  previewPreprocess,
  resolveSourceOptions,
  writeTable,
  formatTableCsv,
  prepareTable,
  previewSteps,
  checkPreparedTable,
  selectApplicableSteps,
}
