// Adds, exports, annotates and deletes the library's models.
import { UserError } from '#core/base/messages'
import type { Annotation } from '#core/model/requests'
import { clearModelCache, loadLibraryModel, loadModel } from './model-cache'
import { pool, store } from './services'

const workers = pool.getTasks()

/** Returns the model's id. `threshold` replaces the validated threshold rule. */
export async function addModelFromRun(
  runId: number,
  candidate: string,
  threshold?: number,
): Promise<number> {
  const text = await store.getRunModelText(runId, candidate)
  if (threshold === undefined) return store.addModel(text, runId)
  const editedText = await workers.pickThreshold(await workers.packModel(text), threshold)
  return store.addModel(editedText, runId)
}

/** Returns the model's id. */
export async function importModel(path: string): Promise<number> {
  return store.addModel(await workers.readModelText(path), null)
}

/** Throws if the model contains patient rows and `includePatientRows` is false. */
export async function prepareModelExport(
  id: number,
  includePatientRows: boolean,
): Promise<{ name: string; checksum: string; createContent: () => Promise<string> }> {
  const { name, checksum, containsPatientRows } = await loadLibraryModel(id)
  if (containsPatientRows && !includePatientRows) throw new UserError('library.errors.needsConsent')
  return {
    name,
    checksum,
    async createContent() {
      const text = await store.getModelTextWithVerdicts(id)
      return containsPatientRows ? text : (await workers.redactModel(text)).text
    },
  }
}

export async function annotateModel(id: number, annotation: Annotation): Promise<void> {
  const { payload } = await loadModel(id)
  await store.reviseModel(id, await workers.annotateModel(payload, annotation))
  clearModelCache()
}

export async function deleteModel(id: number): Promise<void> {
  await store.deleteModel(id)
  clearModelCache()
}
