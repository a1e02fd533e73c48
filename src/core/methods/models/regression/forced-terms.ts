// The terms that an elastic net leaves unpenalised.
import { findIndices } from '../../../numerics/vectors'
import type { Term } from '../../../table/design'
import { takeFeatures, type TrainingData } from '../../../table/frame'
import { fitRegression } from './fit-regression'

/**
 * Those of the forced features, in reference coding. A term whose unpenalised estimate would be
 * infinite stays penalised, since it would otherwise give some patients a risk of 0 or 1.
 */
export function listUnpenalisedTerms(training: TrainingData): Term[] {
  const { frame } = training
  const forced = findIndices(
    frame.features.length,
    (feature) => frame.features[feature].isForced === true,
  )
  if (forced.length === 0) return []
  const { design, separation } = fitRegression({ ...training, frame: takeFeatures(frame, forced) })
  return design.terms
    .filter((_, index) => !separation?.divergentColumns.includes(index + 1))
    .map(({ feature, level }) => ({ feature: forced[feature], level }))
}
