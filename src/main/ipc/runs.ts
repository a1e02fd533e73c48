import type { Handlers } from '#ipc/channel'
import type { runs } from '#ipc/runs'
import { cancelAnalysesOfDeletedRuns } from '../application/analyses'
import { RunQueue } from '../application/run-queue'
import { formatResultsFile, getSavedThreshold, saveThreshold } from '../application/saved-runs'
import { store } from '../application/services'
import { generatePredictionsCsv } from '../files/run-files'
import { getPreferences } from '../window/preferences'
import { saveAs } from '../window/dialogs'
import { emitEvent } from '../window/emit'

export const runQueue = new RunQueue((state) => emitEvent('runs.changed', state))

export const runsHandlers: Handlers<typeof runs> = {
  start: ({ studyId, draft }) => runQueue.start(studyId, draft),
  resume: (studyId) => runQueue.resume(studyId),
  cancel: (studyId) => runQueue.cancel(studyId),
  listStates: () => runQueue.listStates(),
  list: () => store.listRuns(),
  getAsText: (id) => store.getRunAsText(id),
  getThreshold: getSavedThreshold,
  saveThreshold: ({ threshold, ...candidateRef }) => saveThreshold(candidateRef, threshold),
  delete: (id) => store.deleteRun(id).then(cancelAnalysesOfDeletedRuns),
  exportPredictions: (id) =>
    saveAs('csv', 'predictions', async () =>
      // Without a byte order mark, Excel garbles Chinese.
      generatePredictionsCsv(await store.getRunPredictions(id), { bom: true }),
    ),
  exportResults: (id) =>
    saveAs('json', 'results', () => formatResultsFile(id, getPreferences().language)),
}
