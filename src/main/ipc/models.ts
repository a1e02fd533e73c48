import { app } from 'electron'
import type { Handlers } from '#ipc/channel'
import type { models } from '#ipc/models'
import {
  recalibrateModel,
  selectModelSteps,
  validateModel,
} from '../application/external-validation'
import {
  addModelFromRun,
  annotateModel,
  deleteModel,
  importModel,
  prepareModelExport,
} from '../application/model-library'
import { loadLibraryModel, loadModel } from '../application/model-cache'
import { measureRiskBands, saveRiskBands } from '../application/risk-bands'
import { pool, store } from '../application/services'
import { getPreferences, translateCode } from '../window/preferences'
import { saveAs } from '../window/dialogs'
import { resolveFileToken } from '../application/file-tokens'
import { loadPreparedTable } from '../application/preparation'

const workers = pool.getTasks()

export const modelsHandlers: Handlers<typeof models> = {
  list: () => store.listModels(),
  get: loadLibraryModel,
  addFromRun: ({ runId, candidate, threshold }) => addModelFromRun(runId, candidate, threshold),
  import: (token) => importModel(resolveFileToken(token)),
  async export({ id, includePatientRows, format = 'model' }) {
    const { name, checksum, createContent } = await prepareModelExport(id, includePatientRows)
    if (format === 'model') return saveAs('model', name, createContent)
    const options = { checksum, language: getPreferences().language, appPath: app.getAppPath() }
    return saveAs('html', name, async () =>
      workers.formatCalculator(await createContent(), options),
    )
  },
  async exportWorkbook({ id, captions }) {
    const { language } = getPreferences()
    return saveAs('xlsx', (await loadModel(id)).name, async () =>
      workers.formatFormulaWorkbook(await store.getModelTextWithVerdicts(id), captions, language),
    )
  },
  annotate: ({ id, annotation }) => annotateModel(id, annotation),
  measureRiskBands: ({ id, cutoffs }) => measureRiskBands(id, cutoffs),
  saveRiskBands: ({ id, bands }) => saveRiskBands(id, bands),
  delete: deleteModel,

  selectSteps: ({ id, datasetId }) => selectModelSteps(id, datasetId),

  listExternalChoices: async ({ id, datasetId, plan }) =>
    workers.listExternalChoices(
      (await loadModel(id)).payload,
      await loadPreparedTable(datasetId, plan),
      plan,
    ),

  reviewColumns: async ({ id, datasetId, plan }) =>
    workers.reviewColumns(
      (await loadModel(id)).payload,
      await loadPreparedTable(datasetId, plan),
      plan,
    ),

  listOutcomeLevels: async ({ id, datasetId, outcome, ...source }) =>
    workers.listOutcomeLevels(
      (await loadModel(id)).payload,
      await loadPreparedTable(datasetId, source),
      outcome,
    ),

  validate: ({ id, datasetId, plan }) => validateModel(id, datasetId, plan),
  listValidations: (id) => store.listValidations(id),
  deleteValidation: (id) => store.deleteValidation(id),

  recalibrate: ({ id, datasetId, ...request }) =>
    recalibrateModel(id, datasetId, request, (name, dataset) =>
      translateCode('library.recalibration.childName', { name, dataset }),
    ),
}
