// What a validation found against using a model, in the form that a model file carries.
import { z } from 'zod'
import type { Message } from '../base/messages'

const messageSchema = z.object({
  code: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])),
}) as z.ZodType<Message>

export const adverseVerdictSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('development'), findings: z.array(messageSchema) }),
  z.object({ kind: z.literal('external'), dataName: z.string(), findings: z.array(messageSchema) }),
  z.object({
    kind: z.literal('miscalibration'),
    dataName: z.string(),
    observedExpected: z.number(),
    /** The slope and intercepts that were validated; the verdict applies to no others. */
    calibration: z.array(z.number()),
  }),
])
export type AdverseVerdict = z.infer<typeof adverseVerdictSchema>
