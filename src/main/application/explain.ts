// Explains a run's models in the workers.
import pLimit from 'p-limit'
import { poolImportance } from '#core/explain/importance'
import type { RegressionExplanation } from '#core/explain/regression'
import type { RegressionTable } from '#core/explain/regression-table'
import { mean } from '#core/numerics/vectors'
import type { Analysis, AnalysisRequest, CandidateRef } from '#ipc/explain'
import { chooseThreadCount } from '../jobs/thread-count'
import type { AnalysisName } from '../store/runs'
import { loadExplanationInput } from './explanation-input'
import { pool } from './services'
import { computeInstability } from './uncertainty'

const PROGRESS_INTERVAL_MS = 200

export async function loadRegressionExplanation(
  request: CandidateRef,
): Promise<RegressionExplanation | null> {
  return pool.getTasks().explainRegression(await loadExplanationInput(request))
}

export async function loadRegressionTable(request: CandidateRef): Promise<RegressionTable | null> {
  return pool.getTasks().buildRegressionTable(await loadExplanationInput(request))
}

export function getExplanationName(request: AnalysisRequest): AnalysisName {
  const { runId, kind, candidate } = request
  if (kind === 'contributions') return { runId, kind, candidate, subject: `${request.classIndex}` }
  return { runId, kind, candidate, subject: kind === 'dependence' ? request.predictor : '' }
}

export function runExplanation(
  request: AnalysisRequest,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Analysis> {
  if (request.kind === 'instability') return computeInstability(request, { signal, onProgress })
  let progress: Float64Array = new Float64Array(1)
  const trackProgress = (taskCount: number): Float64Array =>
    (progress = new Float64Array(new SharedArrayBuffer(taskCount * Float64Array.BYTES_PER_ELEMENT)))
  const timer = setInterval(() => onProgress(mean(progress)), PROGRESS_INTERVAL_MS)
  return runAnalysis(request, signal, trackProgress).finally(() => clearInterval(timer))
}

async function runAnalysis(
  request: Exclude<AnalysisRequest, { kind: 'instability' }>,
  signal: AbortSignal,
  trackProgress: (taskCount: number) => Float64Array,
): Promise<Analysis> {
  const tasks = pool.getTasks(signal)
  const run = await loadExplanationInput(request)
  if (request.kind === 'contributions')
    return tasks.summariseContributions(run, request.classIndex, trackProgress(1))
  if (request.kind === 'dependence')
    return tasks.computePartialDependence(run, request.predictor, trackProgress(1))

  const { jobs, footprint } = await tasks.planImportance(
    run.table,
    { study: run.results.study, flow: run.results.flow },
    request.candidate,
  )
  const progress = trackProgress(jobs.length)
  const splits = await pLimit(chooseThreadCount(footprint)).map(jobs, (job, index) =>
    tasks.computeSplitImportance(job, progress.subarray(index, index + 1)),
  )
  return poolImportance(splits)
}
