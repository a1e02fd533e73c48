import { z } from 'zod'
import type { RegressionExplanation } from '#core/explain/regression'
import { DOCUMENT_FORMATS, PAPERS } from '#core/report/paper'
import type { ValidationSummary } from '#core/report/validation-summary'
import { LANGUAGES } from '#locales/codes'
import { defineChannel, type ChannelGroup } from './channel'
import type { SaveResult } from './exports'

export const modelReports = {
  /** Of a run's candidate, with the cohorts that were added to its model in the library. */
  getValidation: defineChannel(
    z.strictObject({ runId: z.int(), candidate: z.string() }),
  ).returns<ValidationSummary>(),
  /** Takes a library model's id. Null unless the model is a regression. */
  getRegression: defineChannel(z.int()).returns<RegressionExplanation | null>(),
  exportDocument: defineChannel(
    z.strictObject({
      id: z.int(),
      format: z.enum(DOCUMENT_FORMATS),
      language: z.enum(LANGUAGES),
      paper: z.enum(PAPERS),
    }),
  ).returns<SaveResult>(),
} satisfies ChannelGroup
