import { expect, test } from 'vitest'
import { UserError } from '#core/base/messages'
import { fitSplit, type SplitJob } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { fitCandidates } from '#main/application/fit-all'
import { WorkerPool } from '#main/jobs/worker-pool'
import { SILENT_OPTIONS } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

test('a worker that crashes on one candidate fails that candidate only', async () => {
  const shared = { select: [{ method: 't-filter', keep: 3 }], model: { method: 'logistic' } }
  const candidates = ['before', 'fatal', 'after'].map((name) => ({ name, ...shared }))
  const plan = planRun(createTable(toColumns(createSyntheticData())), createStudy({ candidates }))
  const work = async (job: SplitJob) => {
    if (job.split?.fold === 3 && job.candidates.some(({ name }) => name === 'fatal'))
      throw new UserError('run.errors.outOfMemory')
    return fitSplit(job, () => {})
  }
  const { fits, failures } = await fitCandidates(plan, work, { ...SILENT_OPTIONS, threads: 2 })
  expect(failures).toEqual([
    { name: 'fatal', cause: { code: 'run.errors.outOfMemory', values: {} } },
  ])
  expect(fits.map(({ name, tested }) => [name, tested.filter(Boolean).length])).toEqual([
    ['before', 10],
    ['after', 10],
  ])
})

test('exit, out-of-memory and cancellation are reported, and the thread is replaced', async () => {
  const threads = new WorkerPool<
    Record<'exit' | 'hoard' | 'spin' | 'answer', (startedFlag?: Int32Array) => unknown>
  >({
    filename: new URL('../../support/crashing-worker.js', import.meta.url).href,
    maxThreads: 1,
    minThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: 32 },
  })
  const getErrorCode = (work: Promise<unknown>) =>
    work.catch((error: UserError) => error.detail.code)
  expect(await getErrorCode(threads.getTasks().exit())).toBe('run.errors.workerDied')
  expect(await getErrorCode(threads.getTasks().hoard())).toBe('run.errors.outOfMemory')
  const controller = new AbortController()
  const startedFlag = new Int32Array(new SharedArrayBuffer(4))
  const spinResult = getErrorCode(threads.getTasks(controller.signal).spin(startedFlag))
  await expect.poll(() => Atomics.load(startedFlag, 0), { timeout: 60_000 }).toBe(1)
  controller.abort()
  expect(await spinResult).toBe('run.errors.cancelled')
  expect(await threads.getTasks().answer()).toBe(42)
  await threads.close()
})

test('the slowest candidate is fitted first in the last splits, and a free thread is announced', async () => {
  const candidates = ['quick', 'slow'].map((name) => ({ name, model: { method: 'logistic' } }))
  const plan = planRun(createTable(toColumns(createSyntheticData())), createStudy({ candidates }))
  const events: string[] = []
  const work = async (job: SplitJob) => {
    const [{ name }] = job.candidates
    events.push(`${name} ${job.split?.fold}`)
    return fitSplit(job, () => {}).map((fit) => ({ ...fit, seconds: name === 'slow' ? 9 : 1 }))
  }
  await fitCandidates(plan, work, { ...SILENT_OPTIONS, onThreadIdle: () => events.push('free') })
  expect(new Set(events).size).toBe(23)
  expect(events.slice(-6).join()).toBe('slow 7,slow 8,slow 9,quick 8,quick 9,free')
})
