// Stores a run's finished fits in batches, so that the run never waits for the disk.
import type { UnfinishedRun } from '../store/unfinished-runs'
import type { Checkpoint } from './fit-all'
import type { FinishedFit } from '../jobs/run-data'

/** A run shorter than this interval writes no checkpoint. */
const FLUSH_INTERVAL_MS = 500

type FitWriter = (run: UnfinishedRun, fits: FinishedFit[]) => Promise<void>

export class CheckpointWriter implements Checkpoint {
  readonly previousSeconds: number
  readonly finished: FinishedFit[]
  readonly #id: number
  readonly #write: FitWriter
  readonly #startedAt = performance.now()
  readonly #pending: FinishedFit[] = []
  #timer: NodeJS.Timeout | undefined

  constructor({ id, seconds }: UnfinishedRun, finished: FinishedFit[], write: FitWriter) {
    this.#id = id
    this.previousSeconds = seconds
    this.finished = finished
    this.#write = write
  }

  add(fit: FinishedFit): void {
    this.#pending.push(fit)
    this.#timer ??= setTimeout(() => void this.flush(), FLUSH_INTERVAL_MS)
  }

  async flush(): Promise<void> {
    const fits = this.takePending()
    if (fits.length === 0) return
    const seconds = this.previousSeconds + (performance.now() - this.#startedAt) / 1000
    // The fits are still in memory, so a failed write must not fail the run.
    await this.#write({ id: this.#id, seconds }, fits).catch(() => {})
  }

  /** Removes and returns the unwritten fits, and cancels the scheduled write. */
  takePending(): FinishedFit[] {
    clearTimeout(this.#timer)
    this.#timer = undefined
    return this.#pending.splice(0)
  }
}
