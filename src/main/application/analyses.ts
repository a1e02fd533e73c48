// Long-running analyses of a saved run, such as a stress test. Results are stored with the run.
import type { AnalysisName } from '../store/runs'
import { store } from './services'
import { releaseDeletedRefits } from './uncertainty'

interface ActiveAnalysis {
  runId: number
  controller: AbortController
  completion: Promise<void>
}

const activeAnalyses = new Map<string, ActiveAnalysis>()

function toAnalysisKey({ runId, kind, candidate, subject }: AnalysisName): string {
  return JSON.stringify([runId, kind, candidate, subject])
}

/** Resolves when the result is stored or `task` is cancelled. Equal `name`s share one task. */
export function startAnalysis(
  name: AnalysisName,
  task: (signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const key = toAnalysisKey(name)
  const active = activeAnalyses.get(key)
  if (active?.controller.signal.aborted)
    return active.completion.then(() => startAnalysis(name, task))
  if (active) return active.completion
  const controller = new AbortController()
  const completion = task(controller.signal)
    .then((analysis) => store.saveAnalysis(name, analysis))
    .catch((error: unknown) => {
      if (controller.signal.aborted) return
      // Abort the analysis's other worker tasks, which may still be running.
      controller.abort()
      throw error
    })
    .finally(() => activeAnalyses.delete(key))
  activeAnalyses.set(key, { runId: name.runId, controller, completion })
  return completion
}

export function cancelAnalysis(name: AnalysisName): void {
  activeAnalyses.get(toAnalysisKey(name))?.controller.abort()
}

/** The user can no longer cancel these, since a deleted run has no page. */
export async function cancelAnalysesOfDeletedRuns(): Promise<void> {
  const runIds = new Set((await store.listRuns()).map(({ id }) => id))
  releaseDeletedRefits(runIds)
  for (const { runId, controller } of activeAnalyses.values())
    if (!runIds.has(runId)) controller.abort()
}
