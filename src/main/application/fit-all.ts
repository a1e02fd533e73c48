// Fits every candidate in every split and on all rows, concurrently. Failures are isolated.
import { serializeError, createMessage, UserError, type Message } from '#core/base/messages'
import { sum } from '#core/numerics/vectors'
import type { CandidateFits } from '#core/run/candidate-results'
import type { FinalFit, FitResult, SplitJob, TestedFit } from '#core/run/fit-split'
import type { Failure, RunPlan } from '#core/run/plan'
import type { RunProgress } from '#core/run/progress'
import { getSharingKey, type Candidate } from '#core/study/candidate'
import { FitProgressTracker } from '../jobs/fit-progress'
import { FINAL_FIT_INDEX, createFitScheduler } from '../jobs/fit-scheduler'
import type { SharedProgress } from '../jobs/shared-progress'
import type { FinishedFit, WithCohort } from '../jobs/run-data'
import { shareArrays } from '../jobs/shared-arrays'

const PROGRESS_INTERVAL_MS = 200

/** Holds the fits of an interrupted attempt at the same run, and persists new fits. */
export interface Checkpoint {
  previousSeconds: number
  finished: FinishedFit[]
  add(fit: FinishedFit): void
}

export interface FitOptions {
  checkpoint?: Checkpoint
  threads: number
  signal?: AbortSignal
  onProgress(progress: RunProgress): void
  /** Called when a thread finds the fit queue empty. */
  onThreadIdle?: () => void
}

export async function fitCandidates<Cohort>(
  plan: WithCohort<RunPlan, Cohort>,
  fitSplit: (
    job: WithCohort<SplitJob, Cohort>,
    sharedProgress: SharedProgress,
  ) => Promise<FitResult[]>,
  { threads, signal, onProgress, onThreadIdle, checkpoint }: FitOptions,
): Promise<{ fits: CandidateFits[]; failures: Failure[] }> {
  const { cohort, splits } = plan
  const { seed, validation, threshold, prevalence } = plan.study
  const study = { seed, validation, threshold, prevalence }
  const causes = new Map(plan.refused.map(({ name, cause }) => [name, cause]))
  const eligible = plan.candidates.filter(({ name }) => !causes.has(name))
  const finalFits = new Map<string, FinalFit>()
  const tested = new Map(eligible.map(({ name }) => [name, [] as TestedFit[]]))
  const tracker = new FitProgressTracker([...tested.keys()], splits.length + 1, threads)

  function recordFit(name: string, index: number, result: FitResult): void {
    if ('failure' in result) {
      if (!causes.has(name)) causes.set(name, result.failure)
      return tracker.recordFailure(name)
    }
    if ('fitted' in result) finalFits.set(name, result)
    else (tested.get(name) as TestedFit[])[index] = result
    tracker.recordSuccess(name, result.seconds)
  }

  async function fitGroup(group: Candidate[], index: number): Promise<void> {
    const isPending = (name: string): boolean =>
      !causes.has(name) &&
      !(index === FINAL_FIT_INDEX ? finalFits.get(name) : tested.get(name)?.[index])
    const candidates = group.filter(({ name }) => isPending(name))
    if (candidates.length === 0) return
    const names = candidates.map(({ name }) => name)
    const job = {
      cohort,
      study,
      candidates,
      split: index === FINAL_FIT_INDEX ? null : splits[index],
    }
    try {
      const results = await tracker.trackTask(names, (sharedProgress) =>
        fitSplit(job, sharedProgress),
      )
      results.forEach((result, resultIndex) => {
        recordFit(names[resultIndex], index, result)
        // A failure is not checkpointed, since its cause may be a lack of memory.
        if (!('failure' in result))
          checkpoint?.add({ name: names[resultIndex], splitIndex: index, result })
      })
    } catch (error) {
      if (signal?.aborted) throw new UserError('run.errors.cancelled')
      if (candidates.length === 1)
        return recordFit(names[0], index, { failure: serializeError(error) })
      // The worker crashed: retry each candidate separately to find the faulty one.
      for (const candidate of candidates) await fitGroup([candidate], index)
    }
  }

  for (const { name, splitIndex: index, result } of checkpoint?.finished ?? [])
    recordFit(name, index, result)
  const groups = [...Map.groupBy(eligible, getSharingKey).values()]
  const sumSeconds = (group: Candidate[]): number =>
    sum(group.map(({ name }) => finalFits.get(name)?.seconds ?? Infinity))
  const getNextFit = createFitScheduler(groups, splits.length, threads, sumSeconds)
  async function drainQueue(): Promise<void> {
    for (let fit = getNextFit(); fit; fit = getNextFit(fit.group))
      await fitGroup(fit.group, fit.splitIndex)
    onThreadIdle?.()
  }
  const progressTimer = setInterval(() => onProgress(tracker.getProgress()), PROGRESS_INTERVAL_MS)
  try {
    await Promise.all(Array.from({ length: threads }, drainQueue))
  } finally {
    clearInterval(progressTimer)
  }

  const fits: CandidateFits[] = []
  const failures: Failure[] = []
  for (const { name } of plan.candidates) {
    const fit = { name, final: finalFits.get(name), tested: tested.get(name) } as CandidateFits
    const cause = causes.get(name) ?? checkEmptySelection(fit)
    if (cause) failures.push({ name, cause })
    else fits.push(fit)
  }
  shareArrays(fits.map(({ tested }) => tested))
  return { fits, failures }
}

/** A selection that is empty in only some fits is a result, and is validated like any other. */
function checkEmptySelection({ final, tested }: CandidateFits): Message | undefined {
  const isEmpty = [final, ...tested].every(({ summary }) => summary.featureCount === 0)
  return isEmpty ? createMessage('run.errors.emptySelection') : undefined
}
