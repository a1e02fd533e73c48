// The approximate Markov blanket (Yu and Liu 2004): relevant features that no better one covers.
import { z } from 'zod'
import type { Selection } from '../../../contracts/method'
import { dropRedundant, rankFeatures, createSelection } from '../selection'

export const SPARSE_REPRESENTATION_SOURCE =
  '[Article in Chinese on sparse-representation coefficients as a measure of feature ' +
  'relevance; authors not known.]'

export const blanketParameters = z.strictObject({
  k: z.int().min(1).max(5000).default(220),
})

/** Rounding must not decide whether an exact copy of a perfect predictor is covered. */
const ROUNDING = 1e-12

/**
 * Goes down the `k` most relevant features. A kept feature removes a later one that is at least as
 * related to it as to the outcome.
 */
export function applyMarkovBlanket(
  relevance: Float64Array,
  k: number,
  relatedness: (kept: number, candidate: number) => number,
): Selection {
  const { kept, redundantWith } = dropRedundant(
    rankFeatures(relevance).subarray(0, k),
    relevance.length,
    (feature, candidate) => relatedness(feature, candidate) >= relevance[candidate] - ROUNDING,
  )
  return createSelection(relevance, kept, redundantWith)
}
