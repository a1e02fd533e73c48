// Paired differences between candidates, with P values adjusted by Holm's step-down method
// (Scandinavian Journal of Statistics, 1979).
import { createMessage } from '../base/messages'
import { standardDeviation } from '../numerics/vectors'
import type { Difference } from './comparison'
import {
  computeBootstrapError,
  computeFoldError,
  type FoldValue,
  type SplitDesign,
} from './corrected-variance'
import { computeDelongStandardError, type Placements } from './discrimination'
import {
  computeCorrectedInterval,
  computePValue,
  computeDelongInterval,
  createEstimate,
  computePercentileInterval,
  createUndefinedEstimate,
  type Interval,
} from './intervals'

/** A metric on the full sample, and then in each resample. */
export interface Resampled {
  values: Float64Array
  /** Null where one model made all the predictions. */
  design: SplitDesign | null
  /** For an AUC whose folds suit the corrected resampled t. */
  foldValues?: FoldValue[][] | null
  /** For an AUC that DeLong's method suits. */
  placements?: Placements
}

export function computePairedDifference(candidate: Resampled, reference: Resampled): Difference {
  const differences = candidate.values.map((value, index) => value - reference.values[index])
  const value = differences[0]
  if (Number.isNaN(value))
    return {
      ...createUndefinedEstimate(createMessage('metrics.undefined.oneOutcome')),
      pValue: null,
    }
  const withPValue = (
    interval: Interval,
    standardError: number,
    degreesOfFreedom = Infinity,
  ): Difference => ({
    ...createEstimate(value, interval),
    pValue: value === 0 ? 1 : computePValue(value / standardError, degreesOfFreedom),
  })
  if (candidate.placements && reference.placements) {
    const standardError = computeDelongStandardError(candidate.placements, reference.placements)
    return withPValue(computeDelongInterval(value, standardError, -1), standardError)
  }
  const resampled = differences.subarray(1).filter(Number.isFinite)
  if (!candidate.design)
    return withPValue(computePercentileInterval(resampled), standardDeviation(resampled))
  const error =
    candidate.foldValues && reference.foldValues
      ? computeFoldError(
          subtractFoldValues(candidate.foldValues, reference.foldValues),
          candidate.design,
        )
      : computeBootstrapError(resampled, candidate.design)
  return withPValue(
    computeCorrectedInterval(value, error),
    error.standardError,
    error.degreesOfFreedom,
  )
}

function subtractFoldValues(minuend: FoldValue[][], subtrahend: FoldValue[][]): FoldValue[][] {
  return minuend.map((folds, repeat) =>
    folds.map(({ value, size }, fold) => ({ value: value - subtrahend[repeat][fold].value, size })),
  )
}

export function applyHolmAdjustment(family: Difference[]): Difference[] {
  const sortedPValues = family.flatMap(({ pValue }) => pValue ?? []).sort((a, b) => a - b)
  let largest = 0
  const adjusted = sortedPValues.map(
    (p, rank) => (largest = Math.max(largest, p * (sortedPValues.length - rank))),
  )
  return family.map(({ pValue, ...estimate }) => ({
    ...estimate,
    pValue: pValue === null ? null : Math.min(1, adjusted[sortedPValues.indexOf(pValue)]),
  }))
}
