import { createAucScorer } from '../metrics/discrimination'

/** One-vs-rest AUC of `classIndex`, from its `risks`. NaN if either group is empty. */
export function computeAuc(
  risks: Float64Array,
  outcome: Int32Array,
  classIndex: number,
  weights: Float64Array = risks.map(() => 1),
): number {
  const zeros = new Int32Array(outcome.length)
  const isEvent = outcome.map((observed) => Number(observed === classIndex))
  const oneFold = { outcome: isEvent, risks: [risks, risks], weights, folds: zeros, foldCount: 1 }
  return createAucScorer(oneFold, 1, { unitOfEntry: zeros, count: 1 })(Float64Array.of(1))
}
