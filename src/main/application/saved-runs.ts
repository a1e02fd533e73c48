// Reads a saved run's outputs, and stores the threshold selected for each of its candidates.
import { basename } from 'node:path'
import type { SuspectRecords } from '#core/explain/noise/suspect-records'
import type { StoredRun } from '#core/workspace/records'
import type { CandidateRef } from '#ipc/explain'
import type { Language } from '#locales/codes'
import type { ReportInput } from '../jobs/tasks/reports'
import { pool, store } from './services'
import { isFileStep } from '#core/prepare/spec'
import { loadOtherTables, loadPreparedTable } from './preparation'
import { findCandidateRiskBands } from './risk-bands'

const THRESHOLD_KEY = { kind: 'threshold', subject: '' } as const

export function getSavedThreshold(candidateRef: CandidateRef): Promise<number | null> {
  return store.getAnalysis({ ...candidateRef, ...THRESHOLD_KEY }) as Promise<number | null>
}

export function saveThreshold(candidateRef: CandidateRef, threshold: number | null): Promise<void> {
  return store.saveAnalysis({ ...candidateRef, ...THRESHOLD_KEY }, threshold)
}

export async function findSuspectRecords({
  runId,
  candidate,
}: CandidateRef): Promise<SuspectRecords> {
  const { datasetId, results } = await store.getRun(runId)
  const { candidates } = await store.getRunPredictions(runId, candidate)
  const folds = candidates.find(({ name }) => name === candidate)?.folds ?? []
  const { study, flow } = results
  return pool
    .getTasks()
    .findSuspectRecords(await loadPreparedTable(datasetId, results.study), { study, flow }, folds)
}

export async function formatResultsFile(runId: number, language: Language): Promise<string> {
  const { datasetId, results } = await store.getRun(runId)
  return pool
    .getTasks()
    .formatResultsFile(await loadPreparedTable(datasetId, results.study), results, language)
}

export async function loadReportInput(
  { id, datasetId, datasetName, results }: StoredRun,
  candidate = results.comparison.recommended,
): Promise<ReportInput> {
  const [table, { origin }, modelText, addedCohorts] = await Promise.all([
    loadPreparedTable(datasetId, results.study),
    store.getDataset(datasetId),
    store.getRunModelText(id, candidate),
    store.listCandidateCohorts(id, candidate),
  ])
  const fileName = origin.path ? basename(origin.path) : datasetName
  const riskBands = await findCandidateRiskBands(id, candidate)
  const candidates = results.candidates.map((entry) =>
    riskBands && entry.name === candidate ? { ...entry, riskBands } : entry,
  )
  const studyCohorts = candidates.find(({ name }) => name === candidate)?.external ?? []
  const cohortFiles = [...studyCohorts, ...addedCohorts].flatMap(({ name, dataHash, plan }) => [
    { data: name, hash: dataHash },
    ...(plan?.prepare?.filter(isFileStep) ?? []),
  ])
  return {
    table,
    results: { ...results, candidates },
    modelText,
    source: { fileName, importOptions: origin.options },
    addedCohorts,
    otherTables: await loadOtherTables(cohortFiles),
  }
}
