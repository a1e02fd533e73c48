// Prediction instability and one patient's interval, from bootstrap refits that are cached in memory.
import pLimit from 'p-limit'
import { UserError } from '#core/base/messages'
import { summariseInstability, type Instability } from '#core/explain/uncertainty/instability'
import { summarisePatient, type PatientInterval } from '#core/explain/uncertainty/patient-interval'
import { REFIT_COUNT, type RefitPredictions } from '#core/explain/uncertainty/refits'
import { MEGABYTE } from '#core/import/limits'
import { createIndices } from '#core/numerics/vectors'
import type { FittedPipeline } from '#core/predictors/fitted-pipeline'
import type { Frame } from '#core/table/frame'
import type { CandidateRef } from '#ipc/explain'
import type { SharedPayload } from '../jobs/shared-payload'
import type { RefitPlan } from '../jobs/tasks/uncertainty'
import { chooseThreadCount } from '../jobs/thread-count'
import { loadExplanationInput } from './explanation-input'
import { LatestTask } from './latest-task'
import { loadLibraryModel, loadModel } from './model-cache'
import { pool } from './services'

/** Refits beyond this size are not cached, and are fitted again for each request. */
const MAX_CACHED_BYTES = 500 * MEGABYTE

interface RefitCache extends CandidateRef {
  plan: RefitPlan
  /** By refit index; null for one that failed. */
  refits: Map<number, SharedPayload<FittedPipeline> | null>
  byteCount: number
}

interface TaskControl {
  signal: AbortSignal
  onProgress: (fraction: number) => void
}

/** Of the last used candidate. A cancelled task leaves its finished refits here. */
let latestCache: RefitCache | undefined
const patientTask = new LatestTask()

export async function computeInstability(
  candidateRef: CandidateRef,
  control: TaskControl,
): Promise<Instability> {
  const cache = await loadRefitCache(candidateRef, control.signal)
  const { original, patientCount } = cache.plan
  return summariseInstability(original, await predictWithRefits(cache, control), patientCount)
}

/** Null if it is cancelled or superseded. Nothing of the patient is cached, stored or logged. */
export async function computePatientInterval(
  modelId: number,
  texts: string[],
  onProgress: TaskControl['onProgress'],
): Promise<PatientInterval | null> {
  const signal = patientTask.start()
  try {
    const { runId, development } = await loadLibraryModel(modelId)
    if (runId === null) throw new UserError('uncertainty.patient.noRun')
    const patient = await pool.getTasks().readPatient((await loadModel(modelId)).payload, texts)
    const candidate = development.candidate.name as string
    const cache = await loadRefitCache({ runId, candidate }, signal)
    return summarisePatient(await predictWithRefits(cache, { signal, onProgress }, patient))
  } catch (error) {
    if (signal.aborted) return null
    // Abort the other worker tasks, which may still be running.
    patientTask.cancel()
    throw error
  }
}

export function cancelPatientInterval(): void {
  patientTask.cancel()
}

/** The cache holds development rows, which must not outlive their run. */
export function releaseDeletedRefits(existingRunIds: ReadonlySet<number>): void {
  if (latestCache && !existingRunIds.has(latestCache.runId)) latestCache = undefined
}

async function loadRefitCache(
  { runId, candidate }: CandidateRef,
  signal: AbortSignal,
): Promise<RefitCache> {
  if (latestCache?.runId === runId && latestCache.candidate === candidate) return latestCache
  const input = await loadExplanationInput({ runId, candidate })
  const plan = await pool.getTasks(signal).planRefits(input)
  return (latestCache = { runId, candidate, plan, refits: new Map(), byteCount: 0 })
}

function predictWithRefits(
  cache: RefitCache,
  { signal, onProgress }: TaskControl,
  patient?: Frame,
): Promise<RefitPredictions[]> {
  const tasks = pool.getTasks(signal)
  const { job, footprint } = cache.plan
  let doneCount = 0
  return pLimit(chooseThreadCount(footprint)).map(createIndices(REFIT_COUNT), async (index) => {
    let refit = cache.refits.get(index)
    if (refit === undefined) {
      refit = await tasks.refitCandidate(job, index)
      const byteCount = cache.byteCount + (refit?.bytes.length ?? 0)
      if (byteCount <= MAX_CACHED_BYTES && !cache.refits.has(index)) {
        cache.refits.set(index, refit)
        cache.byteCount = byteCount
      }
    }
    const predictions = refit && (await tasks.predictWithRefit(job, refit, patient))
    onProgress(++doneCount / REFIT_COUNT)
    return predictions
  })
}
