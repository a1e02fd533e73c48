// What preprocessing learned from the training rows, as plain data.
import { z } from 'zod'
import { float64s, int32s } from '../base/serialization'
import { chainedSchema } from './impute/chained'
import { donorsSchema } from './impute/neighbours'
import { stepSchema } from './steps/step'

export const featureSchema = z.object({
  name: z.string(),
  source: z.string(),
  levels: z.array(z.string()).nullable(),
  omitsFirstLevel: z.boolean().optional(),
  hasStatedOrder: z.boolean().optional(),
})

/** A feature, and the steps that make it from its predictor. */
const derivationSchema = z.object({ feature: featureSchema, steps: z.array(stepSchema) })
export type Derivation = z.infer<typeof derivationSchema>

/** How a predictor's missing values are found and filled, where not in the default way. */
const missingValueRuleSchema = z.object({
  method: z.enum(['median', 'neighbours', 'chained']),
  /** Cell values that stand for a missing value. */
  codes: z.array(z.number()),
  /** The model takes missing values as they are, so they are not imputed. */
  isLeftMissing: z.boolean().optional(),
})
export type MissingValueRule = z.infer<typeof missingValueRuleSchema>

export const preprocessStateSchema = z
  .object({
    predictors: z.array(featureSchema),
    /** Per predictor: its median or mode. */
    fills: float64s,
    gapRules: z.array(missingValueRuleSchema.nullable()),
    donors: donorsSchema.nullable(),
    chained: chainedSchema.nullable(),
    /** Per output feature: the position of its predictor. */
    sources: int32s,
    /** Per output feature: null where it is its predictor, unchanged. */
    derivations: z.array(derivationSchema.nullable()),
  })
  .refine(
    ({ predictors, fills, gapRules, sources, derivations }) =>
      fills.length === predictors.length &&
      fills.every(Number.isFinite) &&
      gapRules.length === predictors.length &&
      sources.length === derivations.length &&
      sources.every((source) => source >= 0 && source < predictors.length),
  )
export type PreprocessState = z.infer<typeof preprocessStateSchema>
