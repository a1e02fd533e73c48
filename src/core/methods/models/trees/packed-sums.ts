// A regression tree needs two sums for each bin, of weight and of weight · response. One double
// holds both as fixed-point numbers, the first above the second, which halves the additions. Such
// sums are exact in any order. They only choose the splits: leaves are computed from the rows.

const BITS = 26
const WEIGHT_STEP = 2 ** -BITS
const RESPONSE_STEP = WEIGHT_STEP * 2 ** -BITS

/** Maximum sum of a tree's weights. */
export const WEIGHT_CAPACITY = 1 / 2
/** Maximum sum of |weight · response|, so that it does not overflow into the weight bits. */
export const RESPONSE_CAPACITY = WEIGHT_STEP / 4

/** Adding 1.5 · 2⁵² steps pushes everything finer than a step out of a double. */
const WEIGHT_ROUNDER = 1.5 * 2 ** 52 * WEIGHT_STEP
const RESPONSE_ROUNDER = 1.5 * 2 ** 52 * RESPONSE_STEP

export function packSums(weight: number, response: number): number {
  return unpackWeight(weight) + (response + RESPONSE_ROUNDER - RESPONSE_ROUNDER)
}

/** The weight in a packed sum. What remains is its weight · response. */
export function unpackWeight(packed: number): number {
  return packed + WEIGHT_ROUNDER - WEIGHT_ROUNDER
}

/** The largest power of two that fits `total` into `capacity`. Scaling by it is exact. */
export function computePackingScale(total: number, capacity: number): number {
  return 2 ** Math.min(Math.floor(Math.log2(capacity / total)), 256)
}
