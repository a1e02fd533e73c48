// What a regression's linear predictor is turned into: a risk, a risk at each horizon, or a value.
import type { Model } from '../model/model'
import { logit, sigmoid } from '../numerics/log-odds'
import { toCumulativeRisk } from '../predictors/survival-risks'
import { listHorizons } from '../table/horizons'

export interface Output {
  /** Present for a survival model. */
  time?: number
  isRisk: boolean
  /** From the sum of an `AdditiveModel`'s intercept and effects. */
  toPrediction(linearPredictor: number): number
  toLinearPredictor(prediction: number): number
}

/** The primary horizon's first. Not for more than two classes. */
export function listOutputs({ fitted, horizon }: Model): Output[] {
  const { baseline, intercepts } = fitted.calibration
  if (fitted.outcomeType === 'regression')
    return [{ isRisk: false, toPrediction: (value) => value, toLinearPredictor: (value) => value }]
  if (!baseline || !horizon)
    return [{ isRisk: true, toPrediction: sigmoid, toLinearPredictor: logit }]
  return listHorizons(horizon).map((time) => {
    const shift = baseline.logHazards[baseline.times.indexOf(time)] - intercepts[1]
    return {
      time,
      isRisk: true,
      toPrediction: (linearPredictor) => toCumulativeRisk(linearPredictor + shift),
      toLinearPredictor: (risk) => Math.log(-Math.log1p(-risk)) - shift,
    }
  })
}
