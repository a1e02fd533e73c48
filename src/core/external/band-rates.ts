// The event rates of a model's risk bands in another cohort.
import { evaluateRiskBands } from '../metrics/risk-bands'
import type { Model } from '../model/model'
import type { ModelRiskBands } from '../model/risk-bands'
import type { FoldPredictions } from '../resampling/split'
import { getPrimaryHorizon } from '../table/horizons'
import type { ExternalCohort } from './cohort'

/** Undefined without bands, or if follow-up ends before the horizon that the cut-offs refer to. */
export function validateRiskBands(
  { riskBands, horizon }: Model,
  { observed }: ExternalCohort,
  folds: FoldPredictions[],
  dataName: string,
): ModelRiskBands | undefined {
  const cohortHorizon = observed.followUp?.horizon
  const isShorter = horizon && cohortHorizon && cohortHorizon !== getPrimaryHorizon(horizon)
  if (!riskBands || isShorter) return undefined
  const rates = evaluateRiskBands(observed, folds, riskBands.cutoffs)
  return { ...riskBands, validation: { dataName, isPostHoc: false, rates } }
}
