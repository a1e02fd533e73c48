// The variance of a measure over several splits, corrected for their overlapping training sets
// (Nadeau and Bengio, Machine Learning, 2003): (1/K + n_test/n_train) · S², where S² is the
// variance of the measure in one test set. Repeats improve S² and never reduce the 1/K.
import { mean, standardDeviation, sum } from '../numerics/vectors'
import type { GroundTruth } from './evaluation'
import { listTestedRows, type PooledPredictions } from './repeats'

export interface SplitDesign {
  /** K: the rows tested at least once, divided by the mean rows of one test set. */
  effectiveFoldCount: number
  /** n_test/n_train, in distinct rows. */
  testToTrainingRatio: number
}

/** A measure in one test set. `value` is NaN where it is undefined. */
export interface FoldValue {
  value: number
  /** The test set's total weight. */
  size: number
}

export interface CorrectedError {
  standardError: number
  /** Infinity where S² comes from the bootstrap. */
  degreesOfFreedom: number
  method: 'correctedT' | 'correctedBootstrap'
}

/** Null for one split, whose single model needs no correction. */
export function describeSplits(
  cohort: GroundTruth,
  repeats: PooledPredictions[],
): SplitDesign | null {
  const splitCount = sum(repeats.map(({ foldCount }) => foldCount))
  if (splitCount === 1) return null
  const testSize = sum(repeats.map(({ rows }) => rows.length)) / splitCount
  return {
    effectiveFoldCount: listTestedRows(cohort, repeats).length / testSize,
    testToTrainingRatio: testSize / (cohort.outcome.length - testSize),
  }
}

/**
 * The corrected resampled t: S² is the variance between the folds of a repeat, weighted by their
 * sizes and averaged over repeats. Plans with one split a repeat take it between repeats.
 */
export function computeFoldError(byRepeat: FoldValue[][], design: SplitDesign): CorrectedError {
  const groups = (byRepeat.some((folds) => folds.length > 1) ? byRepeat : [byRepeat.flat()])
    .map((folds) => folds.filter(({ value }) => Number.isFinite(value)))
    .filter((folds) => folds.length > 1)
  const variance = mean(groups.map(computeWeightedVariance))
  return {
    standardError: Math.sqrt(getVarianceFactor(design) * variance),
    degreesOfFreedom: mean(groups.map((folds) => folds.length - 1)),
    method: 'correctedT',
  }
}

/** S² is K times the measure's variance over `resampled`, its values in bootstraps of patients. */
export function computeBootstrapError(
  resampled: Float64Array,
  design: SplitDesign,
): CorrectedError {
  const defined = resampled.filter(Number.isFinite)
  const variance = design.effectiveFoldCount * standardDeviation(defined) ** 2
  return {
    standardError: Math.sqrt(getVarianceFactor(design) * variance),
    degreesOfFreedom: Infinity,
    method: 'correctedBootstrap',
  }
}

/** The corrected variance, as a multiple of the variance that ignores the overlap. */
export function getVarianceInflation(design: SplitDesign): number {
  return design.effectiveFoldCount * getVarianceFactor(design)
}

function getVarianceFactor({ effectiveFoldCount, testToTrainingRatio }: SplitDesign): number {
  return 1 / effectiveFoldCount + testToTrainingRatio
}

function computeWeightedVariance(folds: FoldValue[]): number {
  const totalSize = sum(folds.map(({ size }) => size))
  const center = sum(folds.map(({ value, size }) => size * value)) / totalSize
  const squares = sum(folds.map(({ value, size }) => size * (value - center) ** 2))
  return (squares / totalSize) * (folds.length / (folds.length - 1))
}
