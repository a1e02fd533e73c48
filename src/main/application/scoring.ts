// Scores patients with a library model, and records each use in the scoring log.
import { UserError } from '#core/base/messages'
import type { BatchReview, ScoredBatch } from '#core/bedside/batch'
import { applyCautions } from '#core/bedside/cautions'
import type { ImportSource } from '#core/import/imported'
import type { ReadOptions } from '#core/scoring/match'
import type { PatientExplanation, PatientScore } from '#core/scoring/one-patient'
import type { ScoringKind } from '#core/workspace/library'
import type { PatientSheet } from '#ipc/scoring'
import type { SharedPayload } from '../jobs/shared-payload'
import { loadLibraryModel, loadModel, type OpenedModel } from './model-cache'
import { pool, store } from './services'

const workers = pool.getTasks()

/** Only the most recently requested batch is kept, and only in memory. */
let latestBatch: { payload: SharedPayload<ScoredBatch> | null } = { payload: null }
/** Explanations can be slow, so they run one at a time, and a superseded request is skipped. */
let explanationQueue: Promise<unknown> = Promise.resolve()

export async function scorePatient(modelId: number, texts: string[]): Promise<PatientScore> {
  const model = await loadModel(modelId)
  const score = await workers.scorePatient(model.payload, texts)
  if (score.status !== 'not-scored') await logScoring(model, 'form')
  return { ...score, ...applyCautions(score, await store.listModelCautions(modelId)) }
}

export function explainPatient(
  modelId: number,
  texts: string[],
): Promise<PatientExplanation | null> {
  const explanation = explanationQueue.then(async () =>
    explanationQueue === queueEntry
      ? workers.explainPatient((await loadModel(modelId)).payload, texts)
      : null,
  )
  const queueEntry: Promise<unknown> = (explanationQueue = explanation.catch(() => {}))
  return explanation
}

export async function buildPatientSheet(
  modelId: number,
  texts: string[],
  reference: string,
): Promise<PatientSheet> {
  const { payload } = await loadModel(modelId)
  const [model, score, explanation] = await Promise.all([
    loadLibraryModel(modelId),
    workers.scorePatient(payload, texts),
    workers.explainPatient(payload, texts),
  ])
  if (!explanation) throw new UserError(score.notes[0].code, score.notes[0].values)
  return { model, texts, reference, score, explanation, scoredAt: new Date().toISOString() }
}

export async function scoreBatch(
  modelId: number,
  source: ImportSource,
  readOptions: Required<ReadOptions>,
): Promise<BatchReview & { batchId: string | null }> {
  const slot: typeof latestBatch = (latestBatch = { payload: null })
  const model = await loadModel(modelId)
  const cautions = await store.listModelCautions(modelId)
  const { review, batch } = await workers.scoreBatch(model.payload, source, readOptions, cautions)
  const counts = review.summary?.counts
  if (counts) await logScoring(model, 'batch', counts.ok + counts.warning, counts['not-scored'])
  slot.payload = batch
  return { ...review, batchId: batch?.id ?? null }
}

export function requireBatch(id: string): SharedPayload<ScoredBatch> {
  if (latestBatch.payload?.id !== id) throw new UserError('run.workspace.gone')
  return latestBatch.payload
}

export function closeBatch(): void {
  latestBatch = { payload: null }
}

export function logScoring(
  { name: modelName, checksum }: OpenedModel,
  kind: ScoringKind,
  scored = 1,
  notScored = 0,
): Promise<void> {
  return store.logScoring({ kind, modelName, checksum, scored, notScored })
}
