// The features that one predictor becomes. Steps learn from its observed values only, so that a
// mass of imputed values moves no quantile or knot. No name holds a learned number: a feature is
// called the same in every fold.
import { hasMissingValues } from '../numerics/vectors'
import type { Feature } from '../table/frame'
import { dropMissingValues } from './missing-codes'
import { resolveCoding } from './ranks'
import type { Bins, ColumnSettings } from './spec'
import type { Derivation } from './state'
import { listBinNames, fitBins } from './steps/bins'
import { fitLog } from './steps/log'
import { fitRecode, MAX_UNPOOLED_LEVELS } from './steps/recode'
import { fitScale } from './steps/scale'
import { fitSplineTerms } from './steps/spline'
import { applyStep, type Step } from './steps/step'
import { fitWinsorise } from './steps/winsorise'

/** A partly derived feature, with its observed training values. */
interface Draft extends Derivation {
  feature: Feature
  observed: Float64Array
}

/** Null stands for the predictor itself, unchanged. */
export function deriveFeatures(
  predictor: Feature,
  values: Float64Array,
  requestedSettings: ColumnSettings,
): (Derivation | null)[] {
  const settings = resolveCoding(predictor, requestedSettings)
  // An empty column that was declared categorical has no level to impute.
  if (predictor.levels?.length === 0)
    return [{ feature: { ...predictor, levels: null }, steps: [] }]
  const derived = isChanged(predictor, settings)
    ? derivePredictor(predictor, values, settings)
    : [null]
  if (!settings.missingIndicator || !hasMissingValues(values)) return derived
  // Categorical, so that no sampler makes a fraction of it.
  const feature = {
    ...predictor,
    name: `${predictor.name} (NA)`,
    levels: ['0', '1'],
    omitsFirstLevel: true,
  }
  return [...derived, { feature, steps: [{ kind: 'indicator' }] }]
}

function isChanged({ levels }: Feature, settings: ColumnSettings): boolean {
  if (settings.direction) return true
  if (levels && levels.length > MAX_UNPOOLED_LEVELS) return true
  if (levels) return settings.coding !== 'dummy' || settings.poolBelow > 0 || !!settings.order
  const { winsorise, log, scale, bins, splineKnots } = settings
  return winsorise > 0 || log || scale !== 'none' || bins !== null || splineKnots > 0
}

function derivePredictor(
  predictor: Feature,
  values: Float64Array,
  settings: ColumnSettings,
): Derivation[] {
  const { direction } = settings
  const observed = dropMissingValues(values)
  // A column with no value is imputed as 0 throughout.
  const start: Draft = {
    // Every step keeps the order of the values, so each derived feature has the same direction.
    feature: direction
      ? { ...predictor, direction: direction === 'increasing' ? 1 : -1 }
      : predictor,
    steps: [],
    observed: observed.length > 0 ? observed : Float64Array.of(0),
  }
  const shaped = predictor.levels
    ? encodeLevels(start, predictor.levels, settings)
    : transformNumeric(start, settings)
  const main = shaped.feature.levels ? shaped : applyScaling(shaped, settings)
  const curves =
    predictor.levels || settings.bins ? [] : deriveSplineTerms(main, settings.splineKnots)
  return [{ feature: main.feature, steps: main.steps }, ...curves]
}

function appendStep(draft: Draft, step: Step, change: Partial<Feature> = {}): Draft {
  return {
    feature: { ...draft.feature, ...change },
    steps: [...draft.steps, step],
    observed: applyStep(draft.observed, step),
  }
}

function encodeLevels(draft: Draft, levels: string[], settings: ColumnSettings): Draft {
  const { step, newLevels } = fitRecode(draft.observed, levels, settings)
  const change =
    settings.coding === 'ordinal' ? { levels: null } : toCategoricalFeature(newLevels, settings)
  const isInPlace = settings.coding !== 'ordinal' && step.codes.every((to, from) => to === from)
  return isInPlace
    ? { ...draft, feature: { ...draft.feature, ...change } }
    : appendStep(draft, step, change)
}

function toCategoricalFeature(levels: string[], { coding }: ColumnSettings): Partial<Feature> {
  return { levels, omitsFirstLevel: coding === 'reference' }
}

function transformNumeric(start: Draft, settings: ColumnSettings): Draft {
  const { winsorise, log, bins } = settings
  // Given edges are in the column's own units.
  if (bins?.by === 'edges') return applyBins(start, bins, settings)
  let draft = start
  if (winsorise > 0) draft = appendStep(draft, fitWinsorise(draft.observed, winsorise))
  if (log) draft = appendStep(draft, fitLog(draft.observed), { name: `ln(${draft.feature.name})` })
  return bins ? applyBins(draft, bins, settings) : draft
}

function applyBins(draft: Draft, bins: Bins, settings: ColumnSettings): Draft {
  const step = fitBins(draft.observed, bins)
  return bins.as === 'ordered'
    ? appendStep(draft, step, { name: `bin(${draft.feature.name})` })
    : appendStep(draft, step, toCategoricalFeature(listBinNames(step, bins), settings))
}

function applyScaling(draft: Draft, { scale }: ColumnSettings): Draft {
  if (scale === 'none') return draft
  const { name } = draft.feature
  const scaledName = scale === 'range' ? `${name} (0–1)` : `z(${name})`
  return appendStep(draft, fitScale(draft.observed, scale), { name: scaledName })
}

function deriveSplineTerms({ feature, steps, observed }: Draft, knotCount: number): Derivation[] {
  if (knotCount === 0) return []
  return fitSplineTerms(observed, knotCount).map((step, term) => ({
    feature: { ...feature, name: feature.name + '′'.repeat(term + 1) },
    steps: [...steps, step],
  }))
}
