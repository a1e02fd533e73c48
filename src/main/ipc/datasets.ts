import type { Handlers } from '#ipc/channel'
import type { datasets } from '#ipc/datasets'
import {
  cancelImport,
  importDataset,
  loadExampleStudy,
  previewImport,
} from '../application/dataset-import'
import {
  computeDatasetMissingness,
  deleteDataset,
  formatCellBlock,
  openDataset,
  profileDatasetColumn,
} from '../application/datasets'
import { store } from '../application/services'
import { translateMessage } from '../window/preferences'

export const datasetsHandlers: Handlers<typeof datasets> = {
  list: () => store.listDatasets(),
  open: openDataset,
  getCells: ({ key, rows, columns }) => formatCellBlock(key, rows, columns),
  profileColumn: ({ id, column }) => profileDatasetColumn(id, column),
  getMissingness: computeDatasetMissingness,
  rename: ({ id, name }) => store.renameDataset(id, name),
  getDependants: (id) => store.getDatasetDependants(id),
  delete: deleteDataset,
  preview: ({ readsAllRows, ...request }) => previewImport(request, readsAllRows),
  cancel: cancelImport,
  import: (request) => importDataset(request, translateMessage),
  getExampleStudy: loadExampleStudy,
}
