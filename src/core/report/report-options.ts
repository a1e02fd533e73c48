// What the user chooses about a report's contents.
import { z } from 'zod'

export const reportOptionsSchema = z.strictObject({
  /** Section ids. */
  omittedSections: z.array(z.string()).optional(),
})
export type ReportOptions = z.infer<typeof reportOptionsSchema>
