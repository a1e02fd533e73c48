// A saved model's risk bands, with the validation that their event rates come from.
import { z } from 'zod'
import { UserError } from '../base/messages'
import { bandRateSchema, riskBandsSchema, type RiskBands } from '../metrics/risk-bands'
import type { FittedPipeline } from '../predictors/fitted-pipeline'

const bandValidationSchema = z.object({
  /** The cohort of an external validation or a recalibration; absent for the development data. */
  dataName: z.string().optional(),
  /** The cut-offs were set when these predictions and outcomes were already known. */
  isPostHoc: z.boolean(),
  rates: z.array(bandRateSchema),
})
export type BandValidation = z.infer<typeof bandValidationSchema>

export const modelRiskBandsSchema = z
  .object({ ...riskBandsSchema.shape, validation: bandValidationSchema.optional() })
  .refine(
    ({ cutoffs, validation }) => !validation || validation.rates.length === cutoffs.length + 1,
  )
export type ModelRiskBands = RiskBands & { validation?: BandValidation }

/** Undefined `riskBands` removes the bands. */
export function withRiskBands<Model extends { fitted: FittedPipeline }>(
  model: Model,
  riskBands: ModelRiskBands | undefined,
): Model {
  if (model.fitted.threshold === null)
    throw new UserError('study.errors.needsTwoClasses', { key: 'riskBands' })
  return { ...model, riskBands }
}
