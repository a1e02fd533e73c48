// Runs a study on a table, for both the window and the command line.
import { app } from 'electron'
import pLimit from 'p-limit'
import type { ImportOptions } from '#core/import/options'
import { UserError } from '#core/base/messages'
import { getOutcomeType } from '#core/outcomes/registry'
import { collectPredictions } from '#core/run/candidate-results'
import type { RunPlan } from '#core/run/plan'
import type { RunProgress } from '#core/run/progress'
import type { Study } from '#core/spec/study'
import type { Table } from '#core/table/table'
import type { Pool } from '../jobs/pool'
import type { Run } from '../jobs/run-data'
import { chooseThreadCount } from '../jobs/thread-count'
import { fitCandidates, type FitOptions } from './fit-all'

interface RunOptions extends Pick<FitOptions, 'checkpoint' | 'signal' | 'onProgress'> {
  /** By default, derived from the computer's resources and the table's size. */
  threads?: number
  /** The table's hash, if already computed. */
  dataHash?: string
  /** Its missing-value codes are stored in the models. */
  importOptions?: ImportOptions
  /** Called before any fit, with the study's defaults resolved. It may throw to refuse the run. */
  onPlanned?: (study: RunPlan['study']) => void
}

export async function runStudy(
  pool: Pool,
  table: Table,
  inputStudy: Study,
  options: RunOptions,
): Promise<Run> {
  const workers = pool.getTasks(options.signal)
  const reportStage = (stage: RunProgress['stage'], fraction: number): void =>
    options.onProgress({
      stage,
      fraction,
      candidate: null,
      fitsDone: 0,
      fitCount: 0,
      secondsLeft: null,
    })

  reportStage('plan', 0)
  const plan = await workers.planRun(table, inputStudy)
  const { cohort, study, splits, observed, tableRows } = plan
  options.onPlanned?.(study)
  const threads = chooseThreadCount(plan.footprint, options.threads)

  // No fit needs the summary or the hash, so compute them on the first idle thread.
  const [threadIdle, onThreadIdle] = createDeferred()
  const summaryTask = threadIdle.then(async () => ({
    summary: await workers.summariseCohort(cohort),
    dataHash: options.dataHash ?? (await workers.computeDataHash(table)),
  }))
  // Defer a rejection until the fits end, so that no progress event follows the failure.
  summaryTask.catch(() => {})
  const start = performance.now() - 1000 * (options.checkpoint?.previousSeconds ?? 0)
  const { fits, failures } = await fitCandidates(plan, workers.fitSplit, {
    ...options,
    threads,
    onThreadIdle,
  })
  const seconds = (performance.now() - start) / 1000
  const { summary, dataHash } = await summaryTask
  if (fits.length === 0) throw new UserError(failures[0].cause.code, failures[0].cause.values)

  reportStage('measure', 1)
  const provenance = { appVersion: app.getVersion(), createdAt: new Date().toISOString(), dataHash }
  const runContext = { cohort, study, summary, ...provenance, importOptions: options.importOptions }
  const predictions = fits.map((fit) => collectPredictions(fit, splits))
  const baseline = fits.find(({ name }) => name === study.baseline)?.name ?? null
  const metrics = getOutcomeType(observed).rankingMetrics
  const limit = pLimit(threads)
  const [candidateOutputs, comparison] = await Promise.all([
    limit.map(fits, (fit, index) => workers.concludeCandidate(runContext, fit, predictions[index])),
    limit(() =>
      workers.compareCandidates(observed, predictions, { metrics, baseline, seed: study.seed }),
    ),
  ])
  const candidates = candidateOutputs.map(({ results }) => results)
  return {
    results: { ...summary, ...provenance, seconds, study, candidates, failures, comparison },
    predictions: {
      classes: summary.classes,
      tableRows,
      outcome: observed.outcome,
      values: observed.values,
      followUp: observed.followUp,
      candidates: predictions.map(({ name, folds }) => ({ name, folds })),
    },
    models: candidateOutputs.map(({ model }) => model),
  }
}

/** A promise, and the callback whose first call fulfils it. */
function createDeferred(): [Promise<undefined>, () => void] {
  const { promise, resolve } = Promise.withResolvers<undefined>()
  return [promise, () => resolve(undefined)]
}
