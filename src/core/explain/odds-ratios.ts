// The final model's odds ratios, hazard ratios or mean differences, each for a stated change in its predictor's own units.
import type { Model } from '../model/model'
import { listContrasts, type PredictorChange } from './contrasts'
import { getRecordedCells, type DevelopmentData } from './development'
import type { Effect } from './effects'
import type { ModelFits } from './inference/model-fits'
import { estimateContrast } from './inference/term-fits'

export interface OddsRatioRow {
  predictor: string
  change: PredictorChange
  /** Index of the class whose odds are taken relative to class 0. */
  outcome: number
  /** On the scale of the linear predictor. */
  estimate: number
  value: number
  low: number | null
  high: number | null
}

export interface OddsRatios {
  rows: OddsRatioRow[]
  /** The kind of the 95% intervals. */
  intervals: NonNullable<ModelFits['intervals']> | 'unknown'
  /** The predictors were selected on the same rows, by a selector or by the model's own penalty. */
  isConditional: boolean
  /** The number of imputations that are pooled; 0 where no value was missing. */
  imputationCount: number
}

/** The indices of the scores that have effects: each class but the first, or the only score. */
export function listEffectOutcomes({ classes }: Pick<Model, 'classes'>): number[] {
  return [...classes.keys()].slice(classes.length > 1 ? 1 : 0)
}

export function computeOddsRatios(
  model: Model,
  effects: Effect[],
  development: DevelopmentData | null,
  { fits, intervals }: ModelFits,
): OddsRatios {
  // JSON has no infinity, and a tiny unit can make the ratio overflow.
  const toEffect = (estimate: number): number =>
    model.fitted.outcomeType === 'regression'
      ? estimate
      : Math.min(Math.exp(estimate), Number.MAX_VALUE)
  const listRows = (effect: Effect): OddsRatioRow[] => {
    const predictor = effect.predictor.name
    const context = development && {
      cells: getRecordedCells(model, development, effect.predictorIndex),
      patients: development.patients,
      step: development.getSource().ratioSteps.get(predictor),
    }
    return listContrasts(effect, context).flatMap(({ change, termChanges }) =>
      listEffectOutcomes(model).map((outcome) => {
        const { estimate, ...bounds } = estimateContrast(fits, termChanges, outcome)
        const [low, high] = [bounds.low, bounds.high].map((bound) =>
          bound === null ? null : toEffect(bound),
        )
        return { predictor, change, outcome, estimate, value: toEffect(estimate), low, high }
      }),
    )
  }
  return {
    rows: fits.length > 0 ? effects.flatMap(listRows).filter(({ estimate }) => estimate !== 0) : [],
    intervals: intervals ?? 'unknown',
    isConditional:
      intervals === 'bootstrap' ||
      (intervals !== null && !!model.development.candidate.select?.length),
    imputationCount: fits.length > 1 ? fits.length : 0,
  }
}
