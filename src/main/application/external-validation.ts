// Validates and recalibrates a library model on a stored dataset.
import { app } from 'electron'
import type { ExternalDataset } from '#core/external/overlap'
import type { ExternalPlan, Recalibration } from '#core/model/requests'
import { loadLibraryModel, loadModel } from './model-cache'
import { loadTable, pool, store } from './services'
import { loadPreparedTable } from './preparation'
import type { StepSelection } from '#core/previews/prepare'
import type { Study } from '#core/spec/study'
import type { LibraryModel } from '#core/workspace/library'
import type { DatasetEntry } from '#core/workspace/records'

const workers = pool.getTasks()

/** Returns the id of the stored validation. */
export async function validateModel(
  modelId: number,
  datasetId: number,
  plan: ExternalPlan,
): Promise<number> {
  const data = await loadExternalDataset(modelId, datasetId, plan)
  const results = await workers.validateExternally((await loadModel(modelId)).payload, data, plan)
  return store.addValidation({ modelId, datasetId, plan, results })
}

/** Adds the recalibrated model to the library, and returns its id. */
export async function recalibrateModel(
  modelId: number,
  datasetId: number,
  request: { plan: ExternalPlan; method: Recalibration },
  formatName: (modelName: string, datasetName: string) => string,
): Promise<number> {
  const { name, checksum, payload } = await loadModel(modelId)
  const data = await loadExternalDataset(modelId, datasetId, request.plan)
  const text = await workers.recalibrateModel(payload, data, {
    ...request,
    parentChecksum: checksum,
    name: formatName(name, data.name),
    createdAt: new Date().toISOString(),
    appVersion: app.getVersion(),
  })
  return store.addModel(text, null)
}

export async function selectModelSteps(modelId: number, datasetId: number): Promise<StepSelection> {
  const { preparation } = await loadLibraryModel(modelId)
  if (!preparation) return { steps: [], skipped: [] }
  return workers.selectApplicableSteps(await loadTable(datasetId), preparation.steps)
}

export async function loadExternalDataset(
  modelId: number,
  datasetId: number,
  plan: ExternalPlan,
): Promise<ExternalDataset> {
  const { name, hash } = await store.getDataset(datasetId)
  const model = await loadLibraryModel(modelId)
  const sourceHashes = new Set(
    [model.development, ...model.recalibrations].map(({ dataHash }) => dataHash),
  )
  const sources: ExternalDataset['sources'] = []
  for (const dataset of await store.listDatasets())
    if (sourceHashes.has(dataset.hash)) sources.push(await loadSource(model, dataset))
  return { name, hash, table: await loadPreparedTable(datasetId, plan), sources }
}

/** One of the model's datasets, prepared as nearly as the workspace can tell. */
async function loadSource(
  model: LibraryModel,
  { id, hash }: DatasetEntry,
): Promise<NonNullable<ExternalDataset['sources']>[number]> {
  const recalibrations = model.recalibrations.filter(({ dataHash }) => dataHash === hash)
  const isDevelopment = hash === model.development.dataHash
  const isPrepared =
    (isDevelopment && model.preparation) || recalibrations.some((step) => step.isPrepared)
  if (!isPrepared) return { hash, table: await store.loadTable(id) }
  const study = recalibrations.length === 0 && (await findDevelopmentStudy(model))
  if (study) return { hash, table: await loadPreparedTable(id, study) }
  const { steps } = await selectModelSteps(model.id, id)
  const prepare = steps.filter(({ step }) => step !== 'filter')
  return { hash, table: await loadPreparedTable(id, { prepare }), isPartial: true }
}

async function findDevelopmentStudy({ runId, parentId }: LibraryModel): Promise<Study | undefined> {
  if (runId !== null) return (await store.getRun(runId)).results.study
  return parentId === null ? undefined : findDevelopmentStudy(await loadLibraryModel(parentId))
}
