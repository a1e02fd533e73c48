// Model library record types, as sent to the renderer.
import type { Caution } from '../bedside/cautions'
import type { ExternalValidation } from '../model/validation'
import type { ModelCard } from '../model/model'
import type { ExternalPlan } from '../model/requests'

export interface ModelLocation {
  id: number
  checksum: string
  /** Each is null where the workspace does not hold it. */
  runId: number | null
  parentId: number | null
  datasetName: string | null
}

export type LibraryModel = ModelLocation & ModelCard & { cautions: Caution[] }

export interface StoredValidation {
  id: number
  modelId: number
  datasetId: number
  datasetName: string
  dataHash: string
  createdAt: string
  plan: ExternalPlan
  results: ExternalValidation
}

export type ScoringKind = 'form' | 'sheet' | 'batch'

/** An entry of the log. It holds no patient's value and no risk. */
export interface ScoringLogEntry {
  scoredAt: string
  kind: ScoringKind
  modelName: string
  checksum: string
  /** The counts of scored and unscored rows. */
  scored: number
  notScored: number
}
