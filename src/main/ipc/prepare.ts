import type { Handlers } from '#ipc/channel'
import type { prepare } from '#ipc/prepare'
import { loadPreparedTable, previewPreparation } from '../application/preparation'
import { pool, store } from '../application/services'
import { saveAs } from '../window/dialogs'

export const prepareHandlers: Handlers<typeof prepare> = {
  preview: previewPreparation,
  check: async (source) =>
    pool.getTasks().checkPreparedTable(await loadPreparedTable(source.datasetId, source)),
  async exportTable(source) {
    const { name } = await store.getDataset(source.datasetId)
    return saveAs('csv', `${name}-prepared`, async () =>
      pool.getTasks().formatTableCsv(await loadPreparedTable(source.datasetId, source)),
    )
  },
}
