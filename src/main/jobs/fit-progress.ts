// Estimates a run's progress and remaining time from its completed and active fits.
import { mean, sum } from '#core/numerics/vectors'
import type { RunProgress } from '#core/run/progress'
import { createSharedProgress, readSharedProgress, type SharedProgress } from './shared-progress'

/** Below this fraction of a fit, its rate is unreliable. */
const MIN_FRACTION_FOR_ESTIMATE = 0.15

interface CandidateProgress {
  remainingFitCount: number
  fitsDone: number
  seconds: number
}

interface ActiveTask {
  names: string[]
  sharedProgress: SharedProgress
  startedAt: number
}

export class FitProgressTracker {
  readonly #candidates: Map<string, CandidateProgress>
  readonly #activeTasks = new Set<ActiveTask>()
  readonly #fitCount: number
  readonly #threads: number

  constructor(names: string[], fitsPerCandidate: number, threads: number) {
    this.#candidates = new Map(
      names.map((name) => [name, { remainingFitCount: fitsPerCandidate, fitsDone: 0, seconds: 0 }]),
    )
    this.#fitCount = names.length * fitsPerCandidate
    this.#threads = threads
  }

  /** Tracks the progress of `task`, which fits the candidates in `names` sequentially. */
  async trackTask<Result>(
    names: string[],
    task: (sharedProgress: SharedProgress) => Promise<Result>,
  ): Promise<Result> {
    const activeTask = {
      names,
      sharedProgress: createSharedProgress(),
      startedAt: performance.now(),
    }
    this.#activeTasks.add(activeTask)
    try {
      return await task(activeTask.sharedProgress)
    } finally {
      this.#activeTasks.delete(activeTask)
    }
  }

  recordSuccess(name: string, seconds: number): void {
    const progress = this.#candidates.get(name)
    if (!progress) return
    progress.remainingFitCount--
    progress.fitsDone++
    progress.seconds += seconds
  }

  recordFailure(name: string): void {
    this.#candidates.delete(name)
  }

  getProgress(): RunProgress {
    const candidates = [...this.#candidates.values()]
    const activeTasks = Array.from(this.#activeTasks, ({ names, sharedProgress, startedAt }) => {
      const { candidate, step, fraction } = readSharedProgress(sharedProgress)
      const seconds = (performance.now() - startedAt) / 1000
      return { name: names[candidate], step, fits: candidate + fraction, seconds }
    })
    const remainingFitCount = sum(candidates.map((progress) => progress.remainingFitCount))
    const activeFitCount = sum(activeTasks.map(({ fits }) => fits))
    const activeSeconds = sum(activeTasks.map(({ seconds }) => seconds))

    const timed = candidates.filter(({ fitsDone }) => fitsDone > 0)
    const computeSecondsPerFit = ({ seconds, fitsDone }: CandidateProgress): number =>
      seconds / fitsDone
    const meanSecondsPerFit =
      timed.length > 0 ? mean(timed.map(computeSecondsPerFit)) : activeSeconds / activeFitCount
    const remainingSeconds = sum(
      candidates.map(
        (progress) =>
          progress.remainingFitCount *
          (progress.fitsDone > 0 ? computeSecondsPerFit(progress) : meanSecondsPerFit),
      ),
    )
    const hasEstimate = timed.length > 0 || activeFitCount >= MIN_FRACTION_FOR_ESTIMATE
    return {
      stage: activeTasks.at(0)?.step ?? 'fit',
      candidate: activeTasks.at(0)?.name ?? null,
      fitsDone: this.#fitCount - remainingFitCount,
      fitCount: this.#fitCount,
      fraction: Math.min(1, (this.#fitCount - remainingFitCount + activeFitCount) / this.#fitCount),
      secondsLeft: hasEstimate
        ? Math.max(0, remainingSeconds - activeSeconds) / this.#threads
        : null,
    }
  }
}
