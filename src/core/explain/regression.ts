// A regression's equation, odds ratios, nomogram and points score, as JSON without patient rows.
import type { Model } from '../model/model'
import type { DevelopmentData } from './development'
import { toAdditiveModel, type Effect } from './effects'
import { buildPrintedEquation, type PrintedEquation } from './equation'
import { buildNomogram, type Nomogram } from './nomogram'
import { computeOddsRatios, type OddsRatios } from './odds-ratios'
import { buildPointsScore, type PointsScore } from './points-score'
import { findHazardCurves } from './baseline-survival'
import { fitForEffects } from './inference/model-fits'
import { listOutputs } from './outputs'
import { computeEffectCurves, type EffectCurve } from './effect-curves'

/** Maximum scales, and levels per scale, that are legible on one page. */
export const NOMOGRAM_LIMITS = { scales: 20, levels: 30 }

export type EffectMeasure = 'odds' | 'hazard' | 'causeSpecific' | 'subdistribution' | 'difference'

export interface RegressionExplanation {
  outcome: string
  horizon: Model['horizon']
  classes: string[]
  /** What its coefficients are the logarithm of; `difference` for a linear model's own. */
  effectMeasure: EffectMeasure
  equation: PrintedEquation
  oddsRatios: OddsRatios
  curves: EffectCurve[]
  nomogram: Nomogram | null
  /** Null also without the development rows, and for a continuous outcome. */
  score: PointsScore | null
  /** Why there is neither a nomogram nor a score. */
  unavailableReason: 'severalClasses' | 'severalBaselines' | 'noPredictors' | 'tooMany' | null
}

/** Null for any other kind of model. Intervals and the points score need `development`. */
export function explainRegression(
  model: Model,
  development: DevelopmentData | null = null,
): RegressionExplanation | null {
  const additive = toAdditiveModel(withEventHazardState(model))
  if (!additive) return null
  const unavailableReason = findUnavailableReason(model, additive.effects)
  const outputs = listOutputs(model)
  const modelFits = fitForEffects(model, additive.effects, development)
  return {
    outcome: model.outcome,
    horizon: model.horizon,
    classes: model.classes,
    effectMeasure: getEffectMeasure(model),
    equation: buildPrintedEquation(model, additive),
    oddsRatios: computeOddsRatios(model, additive.effects, development, modelFits),
    curves:
      model.classes.length > 2
        ? []
        : computeEffectCurves(model, additive.effects, development, modelFits.fits),
    nomogram: unavailableReason ? null : buildNomogram(additive, outputs),
    score:
      unavailableReason || !development || !outputs[0].isRisk
        ? null
        : buildPointsScore(model, additive, development),
    unavailableReason,
  }
}

/** Replaces a stratified or cause-specific Cox model's state by the linear model of its event. */
function withEventHazardState(model: Model): Model {
  const state = findHazardCurves(model)?.causes[0].model
  return state ? { ...model, fitted: { ...model.fitted, model: { method: 'cox', state } } } : model
}

function getEffectMeasure(model: Model): EffectMeasure {
  const { outcomeType } = model.fitted
  if (outcomeType !== 'survival') return outcomeType === 'regression' ? 'difference' : 'odds'
  if (findHazardCurves(model)?.causes.length === 2) return 'causeSpecific'
  return model.development.competingLevels?.length ? 'subdistribution' : 'hazard'
}

function findUnavailableReason(
  model: Model,
  effects: Effect[],
): RegressionExplanation['unavailableReason'] {
  if (model.classes.length > 2) return 'severalClasses'
  if (findHazardCurves(model)) return 'severalBaselines'
  if (effects.length === 0) return 'noPredictors'
  const hasTooManyLevels = effects.some(
    ({ groups }) => (groups?.length ?? 0) > NOMOGRAM_LIMITS.levels,
  )
  return hasTooManyLevels || effects.length > NOMOGRAM_LIMITS.scales ? 'tooMany' : null
}
