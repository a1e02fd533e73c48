import { setImmediate as flushMicrotasks } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { UserError } from '#core/base/messages'
import { runStudy } from '#main/application/run-study'
import { runTasks } from '#main/jobs/tasks/runs'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

vi.mock('electron', () => ({ app: {} }))

test('a failed run leaves no pending fit whose progress could overwrite its status', async () => {
  let pendingFitCount = 0
  const summaryRequested = Promise.withResolvers<undefined>()
  const tasks = {
    planRun: runTasks.planRun,
    summariseCohort() {
      summaryRequested.resolve(undefined)
      return Promise.reject(new UserError('run.errors.outOfMemory'))
    },
    async fitSplit(job, progress) {
      pendingFitCount++
      if (!job.split) {
        // The final fit stays pending until the summary's rejection has propagated.
        await summaryRequested.promise
        await flushMicrotasks()
      }
      pendingFitCount--
      return runTasks.fitSplit(job, progress)
    },
  }
  const study = createStudy({
    validation: { folds: 2 },
    candidates: [{ model: { method: 'lda' } }],
  })
  const table = createTable(toColumns(createSyntheticData()))
  const run = runStudy({ getTasks: () => tasks }, table, study, { threads: 2, onProgress() {} })
  await expect(run).rejects.toThrow('outOfMemory')
  expect(pendingFitCount).toBe(0)
})
