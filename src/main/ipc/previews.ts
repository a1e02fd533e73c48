import { parseStudy } from '#core/spec/study'
import type { Handlers } from '#ipc/channel'
import type { PreviewKind, previews } from '#ipc/previews'
import { LatestTask } from '../application/latest-task'
import { pool } from '../application/services'
import { estimateTime } from '../application/time-estimate'
import { loadPreparedTable } from '../application/preparation'

const latestTasks: Record<PreviewKind, LatestTask> = {
  selection: new LatestTask(),
  correction: new LatestTask(),
  time: new LatestTask(),
}

export const previewsHandlers: Handlers<typeof previews> = {
  async previewSelection({ datasetId, study, variant }) {
    const workers = pool.getTasks(latestTasks.selection.start())
    return workers.previewSelection(
      await loadPreparedTable(datasetId, study),
      parseStudy(study),
      variant,
    )
  },
  async previewCorrection({ datasetId, study, variant }) {
    const workers = pool.getTasks(latestTasks.correction.start())
    return workers.previewCorrection(
      await loadPreparedTable(datasetId, study),
      parseStudy(study),
      variant,
    )
  },
  estimateTime: ({ datasetId, study }) =>
    estimateTime(datasetId, parseStudy(study), latestTasks.time.start()),
  cancel: (kind) => latestTasks[kind].cancel(),
}
