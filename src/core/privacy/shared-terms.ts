// Removes from a regression's state what a rare level determines. The sign of a coefficient that
// one patient determines is that patient's outcome.
import { findIndices, gather } from '../numerics/vectors'
import type { HazardCurves } from '../predictors/cox-model'
import { hasInteractions } from '../predictors/interactions'
import { isLinearModel, type LinearModel } from '../predictors/linear-model'
import type { Term } from '../table/design'

type IsRare = (term: Term) => boolean

/** Returns any other kind of state unchanged. */
export function dropRareTerms(state: unknown, isRare: IsRare): unknown {
  if (isLinearModel(state)) return dropLinearTerms(state, isRare)
  if (hasInteractions(state)) {
    const { featureCount, products } = state
    const inner = dropRareTerms(state.inner, (term) =>
      term.feature < featureCount
        ? isRare(term)
        : products[term.feature - featureCount].some(isRare),
    )
    return { ...state, inner }
  }
  const hasCauses = typeof state === 'object' && state !== null && 'causes' in state
  return hasCauses ? dropRareStrata(state as HazardCurves, isRare) : state
}

function dropLinearTerms(model: LinearModel, isRare: IsRare): LinearModel {
  const { intercepts, features, levels } = model
  const keptTerms = findIndices(
    features.length,
    (term) => !isRare({ feature: features[term], level: levels[term] < 0 ? null : levels[term] }),
  )
  const coefficients = Array.from(keptTerms).flatMap((term) => [
    ...model.coefficients.subarray(term * intercepts.length, (term + 1) * intercepts.length),
  ])
  return {
    intercepts,
    features: gather(features, keptTerms),
    levels: gather(levels, keptTerms),
    coefficients: Float64Array.from(coefficients),
  }
}

/** A rare stratum's baseline shows when its patients had their events, so another's replaces it. */
function dropRareStrata(curves: HazardCurves, isRare: IsRare): HazardCurves {
  const { strataFeature: feature } = curves
  const isRareStratum = (level: number): boolean => feature !== null && isRare({ feature, level })
  const causes = curves.causes.map(({ model, baselines }) => {
    const substitute = baselines.find((_, level) => !isRareStratum(level)) ?? baselines[0]
    return {
      model: dropLinearTerms(model, isRare),
      baselines: baselines.map((baseline, level) => (isRareStratum(level) ? substitute : baseline)),
    }
  })
  return { ...curves, causes }
}
