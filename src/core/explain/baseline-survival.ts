// The baseline survival that turns a survival model's linear predictor into a risk.
import type { Model } from '../model/model'
import { sum } from '../numerics/vectors'
import { STEPS_PER_INTERVAL, type CoxModel, type HazardCurves } from '../predictors/cox-model'
import { listHorizons } from '../table/horizons'

/** Of 1 − survival, which is what the risk depends on. */
const SIGNIFICANT_DIGITS = 6

export interface BaselineRow {
  time: number
  /** Of a stratified model. */
  stratum?: { predictor: string; level: string }
  survival: number
}

/** Null unless it is a stratified or cause-specific Cox model. */
export function findHazardCurves({ fitted: { model } }: Model): HazardCurves | null {
  const state = model?.method === 'cox' ? (model.state as CoxModel) : null
  return state && 'causes' in state ? state : null
}

/** Empty where risk has no such form: under two causes, or for strata after a slope was recalibrated. */
export function listBaselineRows(model: Model): BaselineRow[] {
  const { features, calibration } = model.fitted
  const { baseline, slope } = calibration
  const curves = findHazardCurves(model)
  if (!baseline || !model.horizon || (curves && (curves.causes.length > 1 || slope !== 1)))
    return []
  const strataFeature = features[curves?.strataFeature ?? -1]
  const horizons = listHorizons(model.horizon).toSorted((a, b) => a - b)
  return (curves?.causes[0].baselines ?? [null]).flatMap((stepHazards, level) =>
    horizons.map((time) => {
      const timeIndex = baseline.times.indexOf(time)
      const stratumHazard = stepHazards
        ? sum(stepHazards.subarray(0, (timeIndex + 1) * STEPS_PER_INTERVAL))
        : 1
      const risk = -Math.expm1(-stratumHazard * Math.exp(baseline.logHazards[timeIndex]))
      const decimals = SIGNIFICANT_DIGITS - Math.ceil(Math.log10(Math.min(risk, 1 - risk) || 1))
      return {
        time,
        ...(strataFeature?.levels && {
          stratum: { predictor: strataFeature.source, level: strataFeature.levels[level] },
        }),
        survival: Number((1 - risk).toFixed(Math.min(decimals, 17))),
      }
    }),
  )
}
