import {
  NOISE_PROPORTIONS,
  summariseStressLevel,
  type StressLevel,
} from '#core/explain/noise/stress-test'
import type { AnalysisName } from '../store/runs'
import { runStudy } from './run-study'
import { pool, store } from './services'
import { loadPreparedTable } from './preparation'

export function getStressTestName(runId: number): AnalysisName {
  return { runId, kind: 'stress-test', candidate: '', subject: '' }
}

/** Repeats a run at each noise proportion except its own. */
export async function runStressTest(
  runId: number,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<StressLevel[]> {
  const { datasetId, results } = await store.getRun(runId)
  const table = await loadPreparedTable(datasetId, results.study)
  const levels = [summariseStressLevel(results)]
  const proportions = NOISE_PROPORTIONS.filter(
    (proportion) => proportion !== levels[0].noiseProportion,
  )
  for (const [index, trainingLabelNoise] of proportions.entries()) {
    const validation = { ...results.study.validation, trainingLabelNoise }
    const run = await runStudy(
      pool,
      table,
      { ...results.study, validation },
      {
        dataHash: results.dataHash,
        signal,
        onProgress: ({ fraction }) => onProgress((index + fraction) / proportions.length),
      },
    )
    levels.push(summariseStressLevel(run.results))
  }
  return levels.sort((a, b) => a.noiseProportion - b.noiseProportion)
}
