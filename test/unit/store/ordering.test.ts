import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { StoredStudy } from '#core/workspace/records'
import type { StudyDraft } from '#core/spec/draft'
import { DraftCache } from '#main/application/draft-cache'
import { WorkerPool } from '#main/jobs/worker-pool'

test('requests that queue behind a slow one run in the order sent', async () => {
  const filename = join(import.meta.dirname, '../../support/recording-worker.js')
  const thread = new WorkerPool<{ run(lock: Int32Array): number }>({
    filename,
    minThreads: 1,
    maxThreads: 1,
  })
  onTestFinished(() => thread.close())
  const lock = new Int32Array(new SharedArrayBuffer(4)).fill(1)
  const requests = Array.from({ length: 41 }, () => thread.getTasks().run(lock))
  Atomics.store(lock, 0, 0)
  Atomics.notify(lock, 0)
  expect(await Promise.all(requests)).toEqual([...requests.keys()])
})

test('a draft that failed to save is the one that is read, and is saved on flush', async () => {
  let stored: StudyDraft = { seed: 1 }
  let isDiskFull = true
  const drafts = new DraftCache({
    getStudy: async () => ({ study: stored }) as StoredStudy,
    async updateStudy(_id, study) {
      if (isDiskFull) throw new Error('full')
      stored = study
    },
  })
  await expect(drafts.updateStudy(1, { seed: 2 })).rejects.toThrow('full')
  await drafts.flush()
  expect([(await drafts.getStudy(1)).study, drafts.hasUnsavedDraft]).toEqual([{ seed: 2 }, true])

  isDiskFull = false
  await drafts.flush()
  expect([stored, drafts.hasUnsavedDraft]).toEqual([{ seed: 2 }, false])
})
