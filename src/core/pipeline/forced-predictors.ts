// A candidate's forced-in predictors and interactions, as its selectors and model receive them.
import { UserError } from '../base/messages'
import type { Selection } from '../contracts/method'
import { concatenate, findIndices } from '../numerics/vectors'
import { findMethod, MODELS } from '../registry/methods'
import type { Candidate } from '../study/candidate'
import type { Feature, Frame } from '../table/frame'

/** Throws a `UserError` unless the candidate's `features` and model allow what it asks for. */
export function checkForcedPredictors(
  { forced, interactions, model }: Candidate,
  features: readonly Feature[],
): void {
  if (interactions.length > 0 && !findMethod(MODELS, model.method).supportsInteractions)
    throw new UserError('coefficients.errors.noInteractions')
  const repeated = interactions.find(([a, b]) => a === b)
  if (repeated) throw new UserError('coefficients.errors.selfInteraction', { column: repeated[0] })
  const column = forced.find((name) => !features.some(({ source }) => source === name))
  if (column !== undefined) throw new UserError('coefficients.errors.notAPredictor', { column })
}

/** Sets `isForced` and `interactsWith` on the features. */
export function markForcedFeatures(frame: Frame, { forced, interactions }: Candidate): Frame {
  if (forced.length === 0) return frame
  const features = frame.features.map((feature) => {
    if (!forced.includes(feature.source)) return feature
    const interactsWith = interactions
      .filter(([first]) => first === feature.source)
      .map(([, second]) => second)
    return { ...feature, isForced: true, interactsWith }
  })
  return { ...frame, features }
}

/** Moves the forced features to the front. They count towards `keepCount`, which cannot drop one. */
export function keepForcedFeatures(
  selection: Selection,
  features: readonly Feature[],
  keepCount: number | null,
): { selection: Selection; keptCount: number } {
  const forced = findIndices(features.length, (feature) => features[feature].isForced === true)
  if (forced.length === 0) return { selection, keptCount: keepCount ?? selection.keptCount }
  const isOptional = (feature: number): boolean => !features[feature].isForced
  const keptCount =
    forced.length + selection.order.subarray(0, selection.keptCount).filter(isOptional).length
  return {
    selection: {
      ...selection,
      order: concatenate([forced, selection.order.filter(isOptional)]),
      keptCount,
    },
    keptCount: Math.max(keepCount ?? keptCount, forced.length),
  }
}
