import { z } from 'zod'
import type { RebalancePreview } from '#core/previews/rebalance'
import type { SelectionReport } from '#core/pipeline/selection-report'
import type { Preview } from '#core/previews/stage-preview'
import { candidateSchema } from '#core/spec/study'
import { defineChannel, type ChannelGroup } from './channel'

export interface TimeEstimate {
  seconds: number
  /** One fit per candidate and split, plus each candidate's final fit. */
  fitCount: number
}

const draft = z.strictObject({ datasetId: z.int(), study: z.record(z.string(), z.unknown()) })
const variantRequestSchema = draft.extend({ variant: candidateSchema.shape.select.unwrap() })
const kind = z.enum(['selection', 'correction', 'time'])
export type PreviewKind = z.infer<typeof kind>

/** A request aborts the pending request of the same `PreviewKind`. */
export const previews = {
  previewSelection: defineChannel(variantRequestSchema).returns<Preview<SelectionReport[]>>(),
  previewCorrection: defineChannel(variantRequestSchema).returns<Preview<RebalancePreview>>(),
  estimateTime: defineChannel(draft).returns<TimeEstimate>(),
  cancel: defineChannel(kind).returns(),
} satisfies ChannelGroup
