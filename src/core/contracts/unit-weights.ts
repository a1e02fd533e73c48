import { sum } from '../numerics/vectors'
import type { TrainingData } from '../table/frame'

/** The rows' weights, scaled to a mean of 1, so that a sum of them reads as a count of rows. */
export function normaliseWeights({ weights, frame }: TrainingData): Float64Array {
  if (!weights) return new Float64Array(frame.rowCount).fill(1)
  const scale = weights.length / sum(weights)
  return weights.map((weight) => weight * scale)
}
