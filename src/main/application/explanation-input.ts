import type { CandidateRef } from '#ipc/explain'
import type { ExplanationInput } from '../jobs/tasks/explain'
import { loadPreparedTable } from './preparation'
import { store } from './services'

export async function loadExplanationInput({
  runId,
  candidate,
}: CandidateRef): Promise<ExplanationInput> {
  const { datasetId, results } = await store.getRun(runId)
  const modelText = await store.getRunModelText(runId, candidate)
  return { table: await loadPreparedTable(datasetId, results.study), results, modelText }
}
