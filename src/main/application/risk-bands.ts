// Measures and saves the risk bands of a library model.
import type { RiskBands } from '#core/metrics/risk-bands'
import type { BandValidation, ModelRiskBands } from '#core/model/risk-bands'
import type { LibraryModel } from '#core/workspace/library'
import { loadExternalDataset } from './external-validation'
import { clearModelCache, loadLibraryModel, loadModel } from './model-cache'
import { loadPreparedTable } from './preparation'
import { pool, store } from './services'

const workers = pool.getTasks()

/**
 * From the out-of-fold predictions of the model's run, or else from its latest external validation.
 * Undefined if the workspace holds neither.
 */
export async function measureRiskBands(
  modelId: number,
  cutoffs: number[],
): Promise<BandValidation | undefined> {
  const model = await loadLibraryModel(modelId)
  const { cutoffs: savedCutoffs, validation } = model.riskBands ?? {}
  if (validation && savedCutoffs?.join() === cutoffs.join()) return validation
  return model.runId === null
    ? measureExternally(modelId, cutoffs)
    : measureInRun(model, model.runId, cutoffs)
}

/** Null `bands` removes them. */
export async function saveRiskBands(modelId: number, bands: RiskBands | null): Promise<void> {
  const riskBands = bands
    ? { ...bands, validation: await measureRiskBands(modelId, bands.cutoffs) }
    : undefined
  const { payload } = await loadModel(modelId)
  await store.reviseModel(modelId, await workers.setRiskBands(payload, riskBands))
  clearModelCache()
}

/** Those of the newest library model of this candidate that has any. */
export async function findCandidateRiskBands(
  runId: number,
  candidate: string,
): Promise<ModelRiskBands | undefined> {
  for (const entry of await store.listModels()) {
    if (entry.runId !== runId) continue
    // A damaged library model must not prevent its run's report.
    const model = await loadLibraryModel(entry.id).catch(() => undefined)
    if (model?.riskBands && model.development.candidate.name === candidate) return model.riskBands
  }
  return undefined
}

async function measureInRun(
  { development }: LibraryModel,
  runId: number,
  cutoffs: number[],
): Promise<BandValidation> {
  const candidate = development.candidate.name
  const { datasetId, results } = await store.getRun(runId)
  const { candidates } = await store.getRunPredictions(runId, candidate)
  const folds = candidates.find(({ name }) => name === candidate)?.folds ?? []
  const { study, flow } = results
  const table = await loadPreparedTable(datasetId, study)
  return {
    isPostHoc: study.riskBands?.cutoffs.join() !== cutoffs.join(),
    rates: await workers.measureRunBands(table, { study, flow }, folds, cutoffs),
  }
}

async function measureExternally(
  modelId: number,
  cutoffs: number[],
): Promise<BandValidation | undefined> {
  const latest = (await store.listValidations(modelId)).find(({ results }) => !results.isOwnData)
  if (!latest) return undefined
  const { datasetId, datasetName, plan } = latest
  const dataset = await loadExternalDataset(modelId, datasetId, plan)
  const { payload } = await loadModel(modelId)
  const rates = await workers.measureExternalBands(payload, dataset, plan, cutoffs)
  return rates && { dataName: datasetName, isPostHoc: true, rates }
}
