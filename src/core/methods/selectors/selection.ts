// The steps that every selector ends with.
import { argSortDescending } from '../../numerics/vectors'
import type { Selection } from '../../contracts/method'

/** `kept` is taken in the order given, best first. The other features follow by score. */
export function createSelection(
  scores: Float64Array,
  kept: ArrayLike<number>,
  redundantWith: Int32Array = new Int32Array(scores.length).fill(-1),
): Selection {
  const isKept = new Uint8Array(scores.length)
  for (let i = 0; i < kept.length; i++) isKept[kept[i]] = 1
  const rest = argSortDescending(scores).filter((feature) => !isKept[feature])
  const order = new Int32Array(scores.length)
  order.set(kept)
  order.set(rest, kept.length)
  return { order, keptCount: kept.length, scores, redundantWith }
}

/** The features that score above the threshold, best first. */
export function rankFeatures(scores: Float64Array, threshold = 0): Int32Array {
  return argSortDescending(scores).filter((feature) => scores[feature] > threshold)
}

/** Goes down the ranking, and drops each feature that one already kept covers. */
export function dropRedundant(
  ranking: Iterable<number>,
  featureCount: number,
  covers: (kept: number, candidate: number) => boolean,
): { kept: number[]; redundantWith: Int32Array } {
  const kept: number[] = []
  const redundantWith = new Int32Array(featureCount).fill(-1)
  for (const candidate of ranking) {
    const cover = kept.find((feature) => covers(feature, candidate))
    if (cover === undefined) kept.push(candidate)
    else redundantWith[candidate] = cover
  }
  return { kept, redundantWith }
}
