import { z } from 'zod'
import type { ColumnReview } from '#core/external/column-review'
import type { ExternalChoices, OutcomeLevel } from '#core/external/prepare'
import type { LibraryModel, StoredValidation } from '#core/workspace/library'
import {
  annotationSchema,
  externalPlanSchema,
  RECALIBRATIONS,
  workbookCaptionsSchema,
} from '#core/model/requests'
import { cutoffsSchema, riskBandsSchema } from '#core/metrics/risk-bands'
import type { BandValidation } from '#core/model/risk-bands'
import type { ModelEntry } from '#core/workspace/records'
import { fileToken } from './app'
import { defineChannel, type ChannelGroup } from './channel'
import type { SaveResult } from './exports'
import type { StepSelection } from '#core/previews/prepare'
import { tableSourceSchema } from './prepare'

export const EXPORT_FORMATS = ['model', 'calculator'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

const id = z.int()
const modelDatasetSchema = z.strictObject({ id, datasetId: id })

export const models = {
  list: defineChannel(z.void()).returns<ModelEntry[]>(),
  get: defineChannel(id).returns<LibraryModel>(),
  /** Returns the model's id. `threshold` is one picked after validation. */
  addFromRun: defineChannel(
    z.strictObject({
      runId: id,
      candidate: z.string(),
      threshold: z.number().gt(0).lt(1).optional(),
    }),
  ).returns<number>(),
  import: defineChannel(fileToken).returns<number>(),
  export: defineChannel(
    z.strictObject({
      id,
      includePatientRows: z.boolean(),
      format: z.enum(EXPORT_FORMATS).optional(),
    }),
  ).returns<SaveResult>(),
  exportWorkbook: defineChannel(
    z.strictObject({ id, captions: workbookCaptionsSchema }),
  ).returns<SaveResult>(),
  annotate: defineChannel(z.strictObject({ id, annotation: annotationSchema })).returns(),
  /** Returns undefined if the workspace holds no validation of the model. */
  measureRiskBands: defineChannel(z.strictObject({ id, cutoffs: cutoffsSchema })).returns<
    BandValidation | undefined
  >(),
  saveRiskBands: defineChannel(z.strictObject({ id, bands: riskBandsSchema.nullable() })).returns(),
  delete: defineChannel(id).returns(),

  /** Those of the model's preparation steps that apply to the dataset. */
  selectSteps: defineChannel(modelDatasetSchema).returns<StepSelection>(),
  listExternalChoices: defineChannel(
    modelDatasetSchema.extend({
      plan: externalPlanSchema.pick({ prepare: true, mapping: true, adjustments: true }),
    }),
  ).returns<ExternalChoices>(),
  reviewColumns: defineChannel(modelDatasetSchema.extend({ plan: externalPlanSchema })).returns<
    ColumnReview[]
  >(),
  listOutcomeLevels: defineChannel(tableSourceSchema.extend({ id, outcome: z.string() })).returns<
    OutcomeLevel[]
  >(),
  /** Returns the validation's id. */
  validate: defineChannel(
    modelDatasetSchema.extend({ plan: externalPlanSchema }),
  ).returns<number>(),
  /** Takes the model's id. */
  listValidations: defineChannel(id).returns<StoredValidation[]>(),
  deleteValidation: defineChannel(id).returns(),
  /** Returns the new model's id. */
  recalibrate: defineChannel(
    modelDatasetSchema.extend({ plan: externalPlanSchema, method: z.enum(RECALIBRATIONS) }),
  ).returns<number>(),
} satisfies ChannelGroup
