import normalCdf from '@stdlib/stats-base-dists-normal-cdf'

/** This many standard errors from 0, the slope's sign is not in doubt. */
const DECISIVE_Z = 5

/**
 * The slope's mean given that it is positive. Weak scores could otherwise get a zero or negative
 * slope by chance, which discards their ranking. The adjustment never raises a slope above 1.
 */
export function computePositiveSlope(estimate: number, standardError: number): number {
  const z = estimate / standardError
  if (z > DECISIVE_Z) return estimate
  const cut = Math.max(z, -DECISIVE_Z)
  const density = Math.exp((-cut * cut) / 2) / Math.sqrt(2 * Math.PI)
  const truncatedMean = standardError * (cut + density / normalCdf(cut, 0, 1))
  // Constant scores have no standard error, and any slope fits them equally.
  return Math.max(estimate, Math.min(truncatedMean || 0, 1))
}
