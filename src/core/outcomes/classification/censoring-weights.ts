// Turns follow-up into row weights for fitting, so that no method needs to know of censoring.
import { computeCensoringWeights, findUncensoredRows } from '../../table/censoring'
import { gather } from '../../numerics/vectors'
import { takeTrainingRows, type TrainingData } from '../../table/frame'
import { normaliseWeights } from '../../contracts/unit-weights'

/**
 * The uncensored rows, weighted by the censoring curve of all rows of `training`. The weights have
 * a mean of 1, so penalties and leaf sizes scale with the rows whose status is known.
 */
export function applyCensoringWeights(training: TrainingData): TrainingData {
  const { followUp, ...unweighted } = training
  if (!followUp) return training
  const rows = findUncensoredRows(training)
  if (rows.length === training.outcome.length) return unweighted
  const weights = gather(computeCensoringWeights(followUp, training.outcome), rows)
  const uncensored = { ...takeTrainingRows(unweighted, rows), weights }
  return { ...uncensored, weights: normaliseWeights(uncensored) }
}
