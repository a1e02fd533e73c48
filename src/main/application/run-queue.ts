// Runs stored studies one at a time, each with all the threads, and reports their progress.
import { app } from 'electron'
import { serializeError, UserError, type Message } from '#core/base/messages'
import type { RunState } from '#core/run/progress'
import { parseStudy, type Study } from '#core/spec/study'
import type { StudyDraft } from '#core/spec/draft'
import { logIfDefect } from '../base/defect-log'
import { WORKER_BUILD } from '../jobs/pool'
import type { UnfinishedRun } from '../store/unfinished-runs'
import { CheckpointWriter } from './checkpoint-writer'
import { runStudyWithCohorts } from './study-cohorts'
import type { Run } from '../jobs/run-data'
import { drafts, pool, store } from './services'
import { loadOtherTables, loadPreparedTable } from './preparation'
import { listFileReferences } from '#core/spec/file-references'

/** Checkpoint compatibility key: another build or V8 version may not give bit-identical fits. */
const BUILD_ID = [app.getVersion(), WORKER_BUILD, process.versions.v8, process.arch].join(' ')
/** These failures are transient, so the study's finished fits are kept for a retry. */
const TRANSIENT_ERROR_CODES = /^run\.(workspace\.|errors\.(outOfMemory|workerDied))/

export class RunQueue {
  readonly #states = new Map<number, RunState>()
  readonly #controllers = new Map<number, AbortController>()
  /** Finished runs whose save failed, by study id. */
  readonly #unsaved = new Map<number, Run>()
  readonly #onChange: (state: RunState) => void
  #checkpoint: CheckpointWriter | undefined
  #queueTail: Promise<void> = Promise.resolve()

  constructor(onChange: (state: RunState) => void) {
    this.#onChange = onChange
  }

  get hasUnsavedRun(): boolean {
    return this.#unsaved.size > 0
  }

  async listStates(): Promise<RunState[]> {
    const interrupted = (await store.listUnfinishedRuns(BUILD_ID))
      .filter(({ studyId }) => !this.#states.has(studyId))
      .map((run) => ({ ...run, status: 'interrupted' as const }))
    return [...interrupted, ...this.#states.values()]
  }

  /** Enqueues `displayedDraft`, or else the current draft. Later edits do not affect the run. */
  async start(studyId: number, displayedDraft?: StudyDraft): Promise<void> {
    const draft = displayedDraft ?? (await drafts.getStudy(studyId)).study
    if (this.#unsaved.has(studyId)) throw new UserError('workspace.run.saveFirst')
    this.#enqueue(studyId, parseStudy(draft))
  }

  /** Retries the save of an unsaved run, or resumes an interrupted one. */
  async resume(studyId: number): Promise<void> {
    const unsaved = this.#unsaved.get(studyId)
    if (unsaved) return this.#saveRun(studyId, unsaved)
    this.#enqueue(studyId, parseStudy(await store.getUnfinishedStudy(studyId)))
  }

  /** Cancels a run that is active, interrupted or unsaved. */
  async cancel(studyId: number): Promise<void> {
    if (this.#states.get(studyId)?.status === 'done') return
    this.#controllers.get(studyId)?.abort()
    this.#controllers.delete(studyId)
    this.#unsaved.delete(studyId)
    this.#setState({ studyId, status: 'cancelled' })
    await store.dropUnfinishedRun(studyId)
  }

  /** Stops every run, and leaves each to be resumed after a restart. */
  async interrupt(): Promise<void> {
    for (const controller of this.#controllers.values()) controller.abort()
    await this.#checkpoint?.flush()
  }

  #enqueue(studyId: number, study: Study): void {
    if (this.#controllers.has(studyId)) return
    const controller = new AbortController()
    const { signal } = controller
    this.#controllers.set(studyId, controller)
    this.#setState({ studyId, status: 'waiting' })
    // Recorded when it is queued, so that a waiting run survives a restart.
    const unfinishedRun = store.beginRun(studyId, study, BUILD_ID)

    this.#queueTail = Promise.allSettled([this.#queueTail, unfinishedRun]).then(async () => {
      try {
        signal.throwIfAborted()
        const run = await this.#fitRun(studyId, study, await unfinishedRun, signal)
        signal.throwIfAborted()
        // Saving the run deletes its checkpoint, so discard the pending fits.
        this.#checkpoint?.takePending()
        await this.#saveRun(studyId, run)
      } catch (error) {
        if (signal.aborted) return
        logIfDefect('A run failed.', error)
        await this.#recordFailure(studyId, serializeError(error))
      } finally {
        if (!signal.aborted) this.#controllers.delete(studyId)
        this.#checkpoint?.takePending()
        this.#checkpoint = undefined
      }
    })
  }

  async #fitRun(
    studyId: number,
    study: Study,
    unfinished: UnfinishedRun,
    signal: AbortSignal,
  ): Promise<Run> {
    const { datasetId } = await store.getStudy(studyId)
    const { hash, origin } = await store.getDataset(datasetId)
    const finished = await store.listFinishedFits(unfinished.id)
    this.#checkpoint = new CheckpointWriter(unfinished, finished, store.addFinishedFits)
    const table = await loadPreparedTable(datasetId, study)
    const otherTables = await loadOtherTables(listFileReferences({ external: study.external }))
    return runStudyWithCohorts(pool, { table, otherTables }, study, {
      dataHash: hash,
      importOptions: origin.options,
      checkpoint: this.#checkpoint,
      signal,
      onProgress: (progress) => {
        if (!signal.aborted) this.#setState({ studyId, status: 'running', progress })
      },
    })
  }

  async #saveRun(studyId: number, run: Run): Promise<void> {
    this.#unsaved.delete(studyId)
    try {
      this.#setState({ studyId, status: 'done', runId: await store.addRun(studyId, run) })
    } catch (error) {
      const cause = serializeError(error)
      if (cause.code === 'run.workspace.gone')
        return this.#setState({ studyId, status: 'cancelled' })
      this.#unsaved.set(studyId, run)
      this.#setState({ studyId, status: 'unsaved', cause })
    }
  }

  async #recordFailure(studyId: number, cause: Message): Promise<void> {
    this.#setState({ studyId, status: 'failed', cause })
    if (TRANSIENT_ERROR_CODES.test(cause.code)) await this.#checkpoint?.flush()
    // If this deletion fails too, the run is listed as interrupted after a restart.
    else await store.dropUnfinishedRun(studyId).catch(() => {})
  }

  #setState(state: RunState): void {
    this.#states.set(state.studyId, state)
    this.#onChange(state)
  }
}
