import { app } from 'electron'
import type { Handlers } from '#ipc/channel'
import type { modelReports } from '#ipc/model-reports'
import { loadModel } from '../application/model-cache'
import { loadReportInput } from '../application/saved-runs'
import { pool, store } from '../application/services'
import { renderDocument } from '../report/render-document'
import { saveAs } from '../window/dialogs'

const workers = pool.getTasks()

export const modelReportsHandlers: Handlers<typeof modelReports> = {
  getValidation: async ({ runId, candidate }) =>
    workers.summarizeValidation(await loadReportInput(await store.getRun(runId), candidate)),
  getRegression: async (id) => workers.explainModel((await loadModel(id)).payload),

  async exportDocument({ id, format, ...settings }) {
    const { name, checksum, payload } = await loadModel(id)
    return saveAs(format, name, async () => {
      const data = await workers.buildModelReport(payload, {
        checksum,
        cautions: await store.listModelCautions(id),
        cohorts: await store.listModelCohorts(id),
        createdAt: new Date().toISOString(),
        appVersion: app.getVersion(),
      })
      return renderDocument(format, { page: 'model-report', data, ...settings })
    })
  },
}
