// Summarises the held-out losses of one setting over the folds of a cross-validation.
import { sum } from '../numerics/vectors'
import type { FoldLoss } from './outcome-type'

/** A mean over rows, with its standard error between the folds. */
export interface Loss {
  mean: number
  standardError: number
}

export function averageLosses(folds: FoldLoss[], measure: 'deviance' | 'error'): Loss {
  const total = sum(folds.map((fold) => fold.totalWeight))
  const mean = sum(folds.map((fold) => fold.totalWeight * fold[measure])) / total
  const variance = sum(folds.map((fold) => fold.totalWeight * (fold[measure] - mean) ** 2)) / total
  return { mean, standardError: Math.sqrt(variance / Math.max(1, folds.length - 1)) }
}
