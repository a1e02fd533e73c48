import { z } from 'zod'
import { importOptionsSchema } from '#core/import/options'
import { passwordSchema } from '#core/import/password'
import type { BatchReview, BatchRow } from '#core/bedside/batch'
import type { PatientInterval } from '#core/explain/uncertainty/patient-interval'
import type { LibraryModel, ScoringLogEntry } from '#core/workspace/library'
import type { PatientExplanation, PatientScore } from '#core/scoring/one-patient'
import { mappingSchema } from '#core/model/requests'
import { STATUSES } from '#core/scoring/status'
import { fileToken } from './app'
import { defineBroadcast, defineChannel, type ChannelGroup } from './channel'
import type { SaveResult } from './exports'

/** `texts` holds what was typed for each of the model's predictors. */
const patient = z.strictObject({ modelId: z.int(), texts: z.array(z.string()) })
const batchId = z.uuid()

/** Input of the printed patient sheet. */
export interface PatientSheet {
  model: LibraryModel
  texts: string[]
  /** The user's identifier for the patient. Printed but not stored. */
  reference: string
  score: PatientScore
  explanation: PatientExplanation
  scoredAt: string
}

export const scoring = {
  scorePatient: defineChannel(patient).returns<PatientScore>(),
  explainPatient: defineChannel(patient).returns<PatientExplanation | null>(),
  /** Null if it is cancelled, or superseded by another request. */
  computeInterval: defineChannel(patient).returns<PatientInterval | null>(),
  cancelInterval: defineChannel(z.void()).returns(),
  intervalProgress: defineBroadcast<number>(),
  printSheet: defineChannel(
    patient.extend({ reference: z.string().max(100) }),
  ).returns<SaveResult>(),
  scoreBatch: defineChannel(
    z.strictObject({
      modelId: z.int(),
      source: z.union([z.strictObject({ token: fileToken }), z.strictObject({ text: z.string() })]),
      options: importOptionsSchema,
      password: passwordSchema,
      mapping: mappingSchema,
    }),
  ).returns<BatchReview & { batchId: string | null }>(),
  getBatchPage: defineChannel(
    z.strictObject({ batchId, status: z.enum(STATUSES).nullable(), page: z.int().min(1) }),
  ).returns<BatchRow[]>(),
  exportBatch: defineChannel(z.strictObject({ batchId, name: z.string() })).returns<SaveResult>(),
  /** Releases the batch's patient values from memory. */
  closeBatch: defineChannel(z.void()).returns(),
  listLogEntries: defineChannel(z.void()).returns<ScoringLogEntry[]>(),
} satisfies ChannelGroup
