import type { Handlers } from '#ipc/channel'
import type { scoring } from '#ipc/scoring'
import { loadModel } from '../application/model-cache'
import {
  buildPatientSheet,
  closeBatch,
  explainPatient,
  logScoring,
  requireBatch,
  scoreBatch,
  scorePatient,
} from '../application/scoring'
import { pool, store } from '../application/services'
import { cancelPatientInterval, computePatientInterval } from '../application/uncertainty'
import { printPdf } from '../report/print-pdf'
import { saveAs } from '../window/dialogs'
import { emitEvent } from '../window/emit'
import { getPreferences, translateCode } from '../window/preferences'
import { resolveFileToken } from '../application/file-tokens'

const workers = pool.getTasks()

export const scoringHandlers: Handlers<typeof scoring> = {
  scorePatient: ({ modelId, texts }) => scorePatient(modelId, texts),
  explainPatient: ({ modelId, texts }) => explainPatient(modelId, texts),
  computeInterval: ({ modelId, texts }) =>
    computePatientInterval(modelId, texts, (fraction) =>
      emitEvent('scoring.intervalProgress', fraction),
    ),
  cancelInterval: cancelPatientInterval,

  async printSheet({ modelId, texts, reference }) {
    const model = await loadModel(modelId)
    const data = await buildPatientSheet(modelId, texts, reference)
    const { language } = getPreferences()
    return saveAs('pdf', translateCode('scoring.sheet.title'), async () => {
      await logScoring(model, 'sheet')
      return printPdf({ page: 'patient-sheet', data, language, paper: 'A4' })
    })
  },

  scoreBatch({ modelId, source, options, password, mapping }) {
    const importSource =
      'token' in source ? { path: resolveFileToken(source.token), password } : source
    return scoreBatch(modelId, importSource, { options, mapping })
  },

  getBatchPage: ({ batchId, status, page }) =>
    workers.getBatchPage(requireBatch(batchId), status, page),

  exportBatch({ batchId, name }) {
    const batch = requireBatch(batchId)
    return saveAs('csv', name, () => workers.formatBatchCsv(batch, getPreferences().language))
  },

  closeBatch,
  listLogEntries: () => store.listScorings(),
}
