// Kills the app at seeded random times, and checks that every acknowledged write persists.
// AUSCULT_KILLS sets the number of kills.
import { once } from 'node:events'
import { readFileSync, watch } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { Random } from '#core/numerics/random'
import { test, type FaultInjectingApp } from './support/fault-injection'

const KILL_COUNT = Number(process.env.AUSCULT_KILLS ?? 3)
const STUDY = {
  outcome: 'y',
  validation: { method: 'cv', folds: 5, repeats: 4 },
  candidates: [
    { name: 'net', select: [{ method: 't-filter', keep: 4 }], model: { method: 'logistic' } },
    { name: 'forest', model: { method: 'random-forest', trees: 100 } },
  ],
}
const IMPORTED_ROW_COUNT = 20_000

/** A workload that runs until the kill, and its post-restart check. */
interface Activity {
  name: string
  /** Approximate duration and write count, which bound the time of the kill. */
  milliseconds: number
  writes: number
  work(): Promise<void>
  /** Asserts the invariants and returns a description of the kill point. */
  check(): Promise<string>
}

function createImportActivity(app: FaultInjectingApp): Activity {
  const files = ['a', 'b', 'c'].map((name) => app.writeCohort(name, IMPORTED_ROW_COUNT, 10))
  const stored = new Map<string, number>()
  let pending = { name: '', verb: '' }
  let iteration = 0
  return {
    name: 'import',
    milliseconds: 1000,
    writes: 40,
    async work() {
      for (; ; iteration++) {
        const name = 'abc'[iteration % 3]
        const id = stored.get(name)
        pending = { name, verb: id ? 'deleting' : 'importing' }
        if (id) await app.call('datasets.delete', id).then(() => stored.delete(name))
        pending.verb = 'importing'
        stored.set(name, await app.importFile(files[iteration % 3]))
      }
    },
    async check() {
      const actual = (await app.call('datasets.list')).filter(({ name }) => name !== 'cohort')
      const ids = new Map(actual.map(({ name, id }) => [name, id]))
      // The pending change may have been committed without being acknowledged.
      const { name, verb } = pending
      const isCommitted = ids.has(name) !== stored.has(name)
      if (isCommitted && verb === 'deleting') stored.delete(name)
      else if (isCommitted && !stored.has(name)) stored.set(name, Number(ids.get(name)))
      expect(ids).toEqual(stored)
      // Opening a dataset checks every cell against its checksum.
      for (const { id } of actual)
        expect((await app.call('datasets.open', id)).tableMetadata.rowCount).toBe(
          IMPORTED_ROW_COUNT,
        )
      pending = { name: '', verb: '' }
      return `${verb}, ${isCommitted ? 'after' : 'before'} its commit`
    },
  }
}

async function createSaveActivity(app: FaultInjectingApp, datasetId: number): Promise<Activity> {
  const id = await app.call('studies.create', { datasetId, study: { title: '0' } })
  const [model] = await app.call('models.list')
  const annotate = (notes: string) =>
    app.call('models.annotate', {
      id: model.id,
      annotation: { name: 'model', purpose: '', notes, units: [] },
    })
  await annotate('0')
  const saved = { draft: 0, model: 0 }
  const savers = {
    draft: (title: string) => app.call('studies.update', { id, study: { title } }),
    model: annotate,
  }
  let pending: keyof typeof saved | undefined
  return {
    name: 'saves',
    milliseconds: 500,
    writes: 20,
    async work() {
      for (;;)
        for (const target of ['draft', 'model'] as const) {
          pending = target
          await savers[target](String(saved[target] + 1))
          saved[target]++
        }
    },
    async check() {
      const actual = {
        draft: Number((await app.call('studies.get', id)).study.title),
        model: Number((await app.call('models.get', model.id)).notes),
      }
      const isCommitted = pending && actual[pending] !== saved[pending]
      if (pending && isCommitted) saved[pending]++
      expect(actual).toEqual(saved)
      const killPoint = `a ${pending}, ${isCommitted ? 'after' : 'before'} its commit`
      pending = undefined
      return killPoint
    },
  }
}

async function createRunActivity(app: FaultInjectingApp, datasetId: number): Promise<Activity> {
  const studyId = await app.call('studies.create', { datasetId, study: STUDY })
  let stage = 'idle'
  async function work() {
    stage = 'asked'
    await app.call('runs.start', { studyId })
    stage = 'started'
    expect(await app.waitForRun(studyId)).toMatchObject({ status: 'done' })
    stage = 'saved'
  }
  /** Reads the results and predictions of the latest run, without timings. */
  async function readRunOutput() {
    const [{ id }] = await app.call('runs.list')
    const omitTimings = (key: string, value: unknown) =>
      key === 'seconds' || key === 'createdAt' ? undefined : value
    const results = JSON.parse((await app.call('runs.getAsText', id)).results, omitTimings)
    const file = await app.saveFile('predictions.csv', () => app.call('runs.exportPredictions', id))
    return { results, predictions: readFileSync(file, 'utf8') }
  }
  const start = performance.now()
  await work()
  const milliseconds = performance.now() - start
  const uninterrupted = await readRunOutput()
  let runCount = 1
  stage = 'idle'

  async function check() {
    const state = await app.getRunState(studyId)
    const isSaved = (await app.call('runs.list')).length > runCount
    if (stage === 'idle') expect([state, isSaved]).toEqual([undefined, false])
    if (stage === 'saved') expect(isSaved).toBe(true)
    if (stage !== 'idle' && stage !== 'asked')
      expect(state?.status).toBe(isSaved ? undefined : 'interrupted')
    if (state) {
      await app.goTo('/studies')
      await app.page.getByRole('button', { name: 'Resume run' }).click()
      await expect
        .poll(async () => (await app.getRunState(studyId))?.status)
        .not.toBe('interrupted')
      expect(await app.waitForRun(studyId)).toMatchObject({ status: 'done' })
    }
    if (state || isSaved) runCount++
    expect(await app.call('runs.list')).toHaveLength(runCount)
    if (stage !== 'idle') expect(await readRunOutput()).toEqual(uninterrupted)
    stage = 'idle'
    if (state?.status !== 'interrupted')
      return isSaved ? 'after its results were saved' : 'before it began'
    return state.fitsKept > 0 ? 'resumed from kept fits' : 'resumed with no fit kept'
  }
  return { name: 'run', milliseconds, writes: 12, work, check }
}

/** A random delay rarely ends inside a write, so half the kills follow a random write count. */
async function waitForKillPoint(
  app: FaultInjectingApp,
  activity: Activity,
  random: Random,
): Promise<void> {
  const [isByClock, fraction] = [random.uniform() < 0.5, random.uniform()]
  // The delay is the test's random input: the checks must pass wherever the kill falls.
  if (isByClock) return sleep(fraction * activity.milliseconds)
  let remainingWrites = Math.ceil(fraction * activity.writes)
  await new Promise<void>((resolve) => {
    const watcher = watch(`${app.database}-wal`, () => --remainingWrites <= 0 && stopWaiting())
    const timer = setTimeout(stopWaiting, 3 * activity.milliseconds)
    function stopWaiting() {
      watcher.close()
      clearTimeout(timer)
      resolve()
    }
  })
}

/** Whether the journal ends in pages that no commit covers (sqlite.org/fileformat2.html, 4.1). */
function endsMidTransaction(journal: Buffer): boolean {
  if (journal.length < 32) return false
  const frameBytes = 24 + journal.readUInt32BE(8)
  const salt = journal.subarray(16, 24)
  let isOpen = false
  for (let index = 32; journal.subarray(index + 8, index + 16).equals(salt); index += frameBytes)
    isOpen = journal.readUInt32BE(index + 4) === 0 || index + frameBytes > journal.length
  return isOpen
}

test(`${KILL_COUNT} kills lose nothing that was reported as saved`, async ({ app }) => {
  test.skip(process.platform === 'win32', 'It kills a process group.')
  test.setTimeout(120_000 * (KILL_COUNT + 1))
  await app.launch()
  const datasetId = await app.importFile(app.writeCohort('cohort', 400))
  const run = await createRunActivity(app, datasetId)
  const activities = [run, createImportActivity(app), await createSaveActivity(app, datasetId)]
  const killPointCounts: Record<string, number> = {}
  const countKillPoint = (killPoint: string) =>
    (killPointCounts[killPoint] = (killPointCounts[killPoint] ?? 0) + 1)

  for (let killIndex = 0; killIndex < KILL_COUNT; killIndex++) {
    const activity = activities[killIndex % activities.length]
    const child = app.electron.process()
    let isKilled = false
    const workPromise = activity.work().catch((error) => (isKilled ? undefined : error))
    await waitForKillPoint(app, activity, new Random('kill', killIndex))
    isKilled = true
    process.kill(-Number(child.pid), 'SIGKILL')
    await once(child, 'exit')
    expect(await workPromise).toBeUndefined()
    if (endsMidTransaction(readFileSync(`${app.database}-wal`)))
      countKillPoint(`${activity.name}: of these, with a transaction half written`)

    await app.launch()
    expect(await app.checkIntegrity()).toBe('ok')
    for (const activityEntry of activities) {
      const killPoint = await activityEntry.check()
      if (activityEntry === activity) countKillPoint(`${activity.name}: ${killPoint}`)
    }
  }
  console.table(Object.fromEntries(Object.entries(killPointCounts).sort()))
})
