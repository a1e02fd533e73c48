// Tests whether a gap between order statistics is too wide for the tail that leads up to it.

const TAIL = { proportion: 0.3, minSize: 8, maxSize: 50 }

/**
 * The p-value of the gap below `sorted[index]` under a Pareto tail, for ascending `sorted` values
 * that are positive in the tail. In such a tail, log spacings times their rank from the top are
 * independent exponentials (Rényi), so one divided by the mean of the next k, which is the trimmed
 * Hill estimator, has an F(2, 2k) distribution. The test is conservative for any lighter tail.
 */
export function computeGapPValue(sorted: Float64Array, index: number): number {
  const computeSpacing = (upper: number): number =>
    (sorted.length - upper) * Math.log(sorted[upper] / sorted[upper - 1])
  const minSize = Math.min(TAIL.maxSize, Math.max(TAIL.minSize, TAIL.proportion * index))
  let [size, total] = [0, 0]
  // A tail of tied values is extended to the next distinct value.
  while ((size < minSize || total === 0) && sorted[index - size - 2] > 0)
    total += computeSpacing(index - ++size)
  if (size < TAIL.minSize || total === 0) return 1
  const degrees = Math.min(size, TAIL.maxSize)
  return (1 + (computeSpacing(index) * size) / (total * degrees)) ** -degrees
}
