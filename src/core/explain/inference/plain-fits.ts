// The unpenalised regression that goes with a candidate, on any features.
import { catchUserError, type UserError } from '../../base/messages'
import { findStrataFeature } from '../../methods/models/regression/cox'
import { fitRegression, type RegressionFit } from '../../methods/models/regression/fit-regression'
import { expandInteractions } from '../../methods/models/regression/interactions'
import { markForcedFeatures } from '../../pipeline/forced-predictors'
import type { Frame } from '../../table/frame'
import { toFittingRows, type InferenceSource } from './source'

/** Under competing events `cox` is cause-specific, and every other method is matched by Fine-Gray. */
export function isCauseSpecific({ candidate }: Pick<InferenceSource, 'candidate'>): boolean {
  return candidate.model.method === 'cox'
}

/** `frame` holds complete features for `source.rows`. `isAdjusted` adds the interactions and strata. */
export function fitPlainRegression(
  source: InferenceSource,
  frame: Frame,
  isAdjusted: boolean,
): RegressionFit | UserError {
  const { rows, candidate, parameters } = source
  const followUp =
    rows.followUp && isCauseSpecific(source)
      ? { ...rows.followUp, competing: undefined }
      : rows.followUp
  const labels = { ...rows, followUp }
  return catchUserError(() => {
    if (!isAdjusted) return fitRegression(toFittingRows(labels, frame))
    const { training } = expandInteractions(
      toFittingRows(labels, markForcedFeatures(frame, candidate)),
    )
    const { strata } = parameters
    return fitRegression(
      training,
      typeof strata === 'string' ? findStrataFeature(training, strata) : undefined,
    )
  })
}
