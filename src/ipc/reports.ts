import { z } from 'zod'
import { DOCUMENT_FORMATS, PAPERS } from '#core/report/paper'
import type { Report } from '#core/report/report'
import { reportOptionsSchema } from '#core/report/report-options'
import { LANGUAGES } from '#locales/codes'
import { defineChannel, type ChannelGroup } from './channel'
import type { SaveResult } from './exports'
import { figureRequestSchema } from './print'

const reportRefSchema = z.strictObject({
  runId: z.int(),
  /** Defaults to the recommended candidate. */
  candidate: z.string().optional(),
  options: reportOptionsSchema.optional(),
})
export type ReportRef = z.infer<typeof reportRefSchema>

const language = z.enum(LANGUAGES)

export const reports = {
  get: defineChannel(reportRefSchema).returns<Report>(),
  exportDocument: defineChannel(
    reportRefSchema.extend({ language, format: z.enum(DOCUMENT_FORMATS), paper: z.enum(PAPERS) }),
  ).returns<SaveResult>(),
  /** Several files go into a new directory, whose name is the result. */
  exportFigures: defineChannel(
    reportRefSchema.extend({ language, figures: figureRequestSchema }),
  ).returns<SaveResult>(),
} satisfies ChannelGroup
