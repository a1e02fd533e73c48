// Caches the last used library model, since the form is scored on every keystroke.
import type { LibraryModel } from '#core/workspace/library'
import type { Model } from '#core/model/model'
import type { SharedPayload } from '../jobs/shared-payload'
import { pool, store } from './services'

export interface OpenedModel {
  name: string
  checksum: string
  payload: SharedPayload<Model>
}

let cache: { id: number; model: Promise<OpenedModel> } | undefined

export function loadModel(id: number): Promise<OpenedModel> {
  if (cache?.id !== id) {
    cache = { id, model: openModel(id) }
    cache.model.catch(clearModelCache)
  }
  return cache.model
}

export function clearModelCache(): void {
  cache = undefined
}

export async function loadLibraryModel(id: number): Promise<LibraryModel> {
  const card = await pool.getTasks().getModelCard((await loadModel(id)).payload)
  const parent = card.recalibrations.at(-1)?.parent.checksum ?? null
  const cautions = await store.listModelCautions(id)
  return {
    ...card,
    cautions,
    ...(await store.getModelLocation(id, card.development.dataHash, parent)),
  }
}

async function openModel(id: number): Promise<OpenedModel> {
  const { text, ...identity } = await store.getModelFile(id)
  return { ...identity, payload: await pool.getTasks().packModel(text) }
}
