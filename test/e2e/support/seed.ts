// Creates test data through the same IPC requests as the UI.
import { expect } from '@playwright/test'
import type { App } from './app'

export async function seedDataset(app: App, path: string): Promise<number> {
  await app.answerOpenDialog(path)
  const file = await app.call('app.chooseFile', 'table')
  return app.call('datasets.import', { source: { token: file?.token }, options: {} })
}

/** `study` is as in a study file, without `data`. */
export async function seedRun(app: App, path: string, study: object) {
  const datasetId = await seedDataset(app, path)
  const studyId = await app.call('studies.create', { datasetId, study })
  await app.call('runs.start', { studyId })
  const getRunState = async () =>
    (await app.call('runs.listStates')).find((runState) => runState.studyId === studyId)
  await expect
    .poll(async () => (await getRunState())?.status, { timeout: 240_000, intervals: [200] })
    .toMatch(/done|failed/)
  const finalState = await getRunState()
  if (finalState?.status !== 'done') throw new Error(JSON.stringify(finalState))
  return { datasetId, studyId, runId: finalState.runId }
}
