import { z } from 'zod'
import { figureImageSchema, figureSettingsSchema } from '#core/report/figures'
import type { Paper } from '#core/report/paper'
import { textTableSchema } from '#core/report/text-table'
import type { Language } from '#locales/codes'
import { defineChannel } from './channel'

/** The pages that are built from blocks, and so export in every format. */
export type DocumentPage = 'report' | 'model-report'

export const figureRequestSchema = z.strictObject({
  settings: figureSettingsSchema,
  /** Into the document's figures, in reading order. */
  indexes: z.array(z.int().min(0)).min(1),
  /** One figure with lettered panels, rather than a file for each. */
  isCombined: z.boolean(),
})
export type FigureRequest = z.infer<typeof figureRequestSchema>

export interface PrintJob {
  page: DocumentPage | 'patient-sheet' | 'figures'
  /** Passed to the page component as its `data` property. */
  data: unknown
  language: Language
  paper: Paper
  /** What to make of a `DocumentPage` instead of drawing it. */
  conversion?: { kind: 'docx' | 'tables' } | ({ kind: 'figures' } & FigureRequest)
}

/** Has the key that the job's `conversion` names. */
const printOutputSchema = z
  .strictObject({
    docx: z.instanceof(Uint8Array),
    tables: z.array(textTableSchema),
    figures: z.array(figureImageSchema),
  })
  .partial()
export type PrintOutput = z.infer<typeof printOutputSchema>

/** The only requests allowed from the offscreen window that renders a document. */
export const print = {
  getJob: defineChannel(z.void()).returns<PrintJob>(),
  ready: defineChannel(printOutputSchema).returns(),
  failed: defineChannel(z.string()).returns(),
}
