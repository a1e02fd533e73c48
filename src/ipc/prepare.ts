import { z } from 'zod'
import { stepsSchema } from '#core/prepare/spec'
import type { StepsPreview } from '#core/previews/prepare'
import { defineChannel, type ChannelGroup } from './channel'
import type { TableMetadata } from './datasets'
import type { SaveResult } from './exports'
import type { PreparedFinding } from '#core/previews/check-prepared'

/** A stored dataset after its preparation steps. */
export const tableSourceSchema = z.strictObject({
  datasetId: z.int(),
  prepare: stepsSchema.optional(),
})
export type TableSource = z.infer<typeof tableSourceSchema>

export interface PreparationPreview extends StepsPreview {
  /** After the last step that succeeded. */
  tableMetadata: TableMetadata
}

export const prepare = {
  preview: defineChannel(tableSourceSchema).returns<PreparationPreview>(),
  check: defineChannel(tableSourceSchema).returns<PreparedFinding[]>(),
  exportTable: defineChannel(tableSourceSchema).returns<SaveResult>(),
} satisfies ChannelGroup
