import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fitSplit, type SplitJob } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { CheckpointWriter } from '#main/application/checkpoint-writer'
import { fitCandidates } from '#main/application/fit-all'
import type { FinishedFit } from '#main/jobs/run-data'
import { openDatabase } from '#main/store/database'
import { addDataset } from '#main/store/datasets'
import { addStudy } from '#main/store/studies'
import * as unfinished from '#main/store/unfinished-runs'
import { SILENT_OPTIONS } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

const select = [{ method: 't-filter', keep: 3 }]
const table = createTable(toColumns(createSyntheticData()))
const study = createStudy({
  validation: { method: 'cv', folds: 3, repeats: 1 },
  candidates: [
    { name: 'logistic', select, model: { method: 'logistic' } },
    { name: 'bayes', select, model: { method: 'naive-bayes' } },
    { name: 'forest', model: { method: 'random-forest', trees: 10 } },
  ],
})
const plan = planRun(table, study)

function createStoredStudy() {
  const database = openDatabase(join(createTempDirectory(), 'workspace.sqlite'))
  onTestFinished(() => void database.close())
  const datasetId = addDataset(database, { name: '', hash: '', table, origin: {} as never })
  return { database, studyId: addStudy(database, datasetId, study) }
}

async function resumeFitting(finished: FinishedFit[]) {
  const added: FinishedFit[] = []
  const checkpoint = { previousSeconds: 0, finished, add: (fit: FinishedFit) => added.push(fit) }
  const work = async (job: SplitJob) =>
    fitSplit(job, () => {}).map((result) => ({ ...result, seconds: 0 }))
  return { ...(await fitCandidates(plan, work, { ...SILENT_OPTIONS, checkpoint })), added }
}

test('from any stored fits, a run does only the rest and ends exactly the same', async () => {
  const { database, studyId } = createStoredStudy()
  const fullRun = await resumeFitting([])
  expect(fullRun.added).toHaveLength(12)
  const property = fc.asyncProperty(fc.subarray(fullRun.added), async (kept) => {
    unfinished.dropUnfinishedRun(database, studyId)
    const run = unfinished.beginRun(database, studyId, study, 'build')
    unfinished.addFinishedFits(database, run, kept)
    const resumed = await resumeFitting(unfinished.listFinishedFits(database, run.id))
    expect(resumed.added).toHaveLength(12 - kept.length)
    expect(resumed.fits).toEqual(fullRun.fits)
  })
  await fc.assert(property, { seed: 1, numRuns: 5 })
})

test.each([
  ['nothing', study, 'build', 1],
  ['the study', { ...study, seed: study.seed + 1 }, 'build', 0],
  ['the build', study, 'another', 0],
])('when %s has changed, only fits still valid are reused', (_what, next, build, kept) => {
  const { database, studyId } = createStoredStudy()
  const fit = { name: 'forest', splitIndex: 0, result: {} as never }
  const first = unfinished.beginRun(database, studyId, study, 'build')
  unfinished.addFinishedFits(database, { ...first, seconds: 7 }, [fit])
  expect(unfinished.listUnfinishedRuns(database, 'another')).toEqual([{ studyId, fitsKept: 0 }])

  const second = unfinished.beginRun(database, studyId, next, build)
  expect(second.seconds).toBe(7 * kept)
  expect(unfinished.listFinishedFits(database, second.id)).toHaveLength(kept)
  // A late write from the first run is rejected.
  if (kept === 0) expect(() => unfinished.addFinishedFits(database, first, [fit])).toThrow()
})

test('fits are written in batches, and a failure to write does not stop the run', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const write = vi.fn().mockRejectedValue(new Error('full'))
  const writer = new CheckpointWriter({ id: 1, seconds: 0 }, [], write)
  const fits = [0, 1, 2].map((index) => ({ name: 'a', splitIndex: index, result: {} as never }))
  writer.add(fits[0])
  writer.add(fits[1])
  expect(write).not.toHaveBeenCalled()
  await vi.runAllTimersAsync()
  writer.add(fits[2])
  await writer.flush()
  expect(write.mock.calls.map(([, batch]) => batch)).toEqual([fits.slice(0, 2), [fits[2]]])
})
