import { omitLaterSteps } from '#core/previews/check-draft'
import { parseStudy } from '#core/spec/study'
import type { Handlers } from '#ipc/channel'
import type { studies } from '#ipc/studies'
import { cancelAnalysesOfDeletedRuns } from '../application/analyses'
import { LatestTask } from '../application/latest-task'
import { drafts, pool, store } from '../application/services'
import { exportStudy, openStudy } from '../application/study-files'
import { translateMessage } from '../window/preferences'
import { chooseSavePath, confirmDataAccess } from '../window/dialogs'
import { resolveFileToken } from '../application/file-tokens'
import { loadPreparedTable } from '../application/preparation'

const workers = pool.getTasks()
const previewTask = new LatestTask()

export const studiesHandlers: Handlers<typeof studies> = {
  list: () => store.listStudies(),
  get: (id) => drafts.getStudy(id),
  create: ({ datasetId, study = {} }) => store.addStudy(datasetId, study),
  update: ({ id, study }) => drafts.updateStudy(id, study),
  delete: (id) => store.deleteStudy(id).then(cancelAnalysesOfDeletedRuns),
  getTableSchema: async (source) =>
    workers.describeTable(await loadPreparedTable(source.datasetId, source)),
  check: async ({ datasetId, study }) =>
    workers.checkDraft(await loadPreparedTable(datasetId, study), study),
  countLevels: async ({ datasetId, column, ...source }) =>
    workers.countColumnLevels(await loadPreparedTable(datasetId, source), column),
  async preview({ datasetId, study, column }) {
    const { previewPreprocess } = pool.getTasks(previewTask.start())
    return previewPreprocess(
      await loadPreparedTable(datasetId, study),
      parseStudy(omitLaterSteps(study)),
      column,
    )
  },
  export: (id) => exportStudy(id, (name) => chooseSavePath('study', name)),
  open({ token, password }) {
    const file = resolveFileToken(token)
    return openStudy(
      file,
      password,
      (dataPath) => confirmDataAccess(file, dataPath),
      translateMessage,
    )
  },
}
