// Names the terms that make a maximum-likelihood estimate infinite.
import { getTermName, type Term } from '../../../table/design'
import type { Frame } from '../../../table/frame'
import { maximiseLikelihood } from './maximum-likelihood'
import {
  buildColumns,
  computeNullCoefficients,
  takeDesignColumns,
  type Design,
} from './regression-design'

/**
 * The terms that separate by themselves, among all levels of the divergent features: the cause may
 * be the reference level. If none does, the divergent terms, which separate jointly.
 */
export function findSeparatingTerms(
  frame: Frame,
  design: Design,
  divergentColumns: number[],
): string[] {
  const divergentTerms = divergentColumns.map((j) => design.terms[j - 1])
  const candidates = [...new Set(divergentTerms.map(({ feature }) => feature))].flatMap(
    (feature): Term[] =>
      frame.features[feature].levels?.map((_, level) => ({ feature, level })) ?? [
        { feature, level: null },
      ],
  )
  const allLevels = { ...design, ...buildColumns(frame, candidates, design.weights) }
  const separating = allLevels.terms.filter((_, index) => {
    const single = takeDesignColumns(allLevels, [index + 1])
    return !maximiseLikelihood(single, computeNullCoefficients(single)).hasConverged
  })
  const terms = separating.length > 0 ? dropComplements(separating, allLevels) : divergentTerms
  return terms.map((term) => getTermName(frame.features, term))
}

/** The two indicators of a binary feature are one contrast, so only the rarer level is named. */
function dropComplements(separating: Design['terms'], { terms }: Design): Term[] {
  const termsByFeature = Map.groupBy(terms, ({ feature }) => feature)
  return separating.filter((term) => {
    const siblings = termsByFeature.get(term.feature) ?? []
    return siblings.length !== 2 || term === siblings[Number(siblings[1].mean <= siblings[0].mean)]
  })
}
