// Intervals and tests from the profile of Firth's penalised likelihood (Heinze and Schemper 2001,
// 2002). Wald's are unreliable for a coefficient whose maximum-likelihood estimate is infinite.
import { computePValue, findCriticalValue } from '../../../metrics/intervals'
import type { Coefficients } from './likelihood'
import { maximiseLikelihood } from './maximum-likelihood'
import type { Design } from './regression-design'

const MAX_ITERATIONS = 30
/** In the signed root of the likelihood-ratio statistic. */
const TOLERANCE = 1e-4

export interface ProfileTarget {
  /** The modelled score and the column of the coefficient. */
  m: number
  j: number
  /** Standardised, from the information. */
  standardError: number
  /** The statistic is divided by this, where rows are not independent (Rao and Scott 1984). */
  designEffect: number
}

/** The 95% bounds are standardised. Any value is null if its fit does not converge. */
export function profileCoefficient(
  design: Design,
  penalised: Coefficients,
  totalWeight: number,
  { m, j, standardError, designEffect }: ProfileTarget,
): { low: number | null; high: number | null; p: number | null } {
  const estimate = penalised[m][j]
  const options = { firth: 1 / totalWeight, fixedIndex: m * design.columns.length + j }
  const copyEstimates = (): Coefficients => penalised.map((betas) => betas.slice())
  const minimum = maximiseLikelihood(design, copyEstimates(), options).objective
  /** The root of the statistic, from the warm start `betas`. NaN without convergence. */
  const computeRoot = (betas: Coefficients, value: number): number => {
    betas[m][j] = value
    const { hasConverged, objective } = maximiseLikelihood(design, betas, options)
    const statistic = (2 * totalWeight * (objective - minimum)) / designEffect
    return hasConverged ? Math.sqrt(Math.max(0, statistic)) : NaN
  }

  // The root is nearly linear in the distance, so the secant method needs few fits.
  const findBound = (sign: number): number | null => {
    const critical = findCriticalValue(Infinity)
    let last = { distance: 0, root: 0, betas: penalised }
    let distance = standardError
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      const betas = last.betas.map((values) => values.slice())
      const root = computeRoot(betas, estimate + sign * distance)
      if (Math.abs(root - critical) < TOLERANCE) return estimate + sign * distance
      const slope = (root - last.root) / (distance - last.distance)
      if (!(slope > 0)) {
        distance = Number.isNaN(root) ? (distance + last.distance) / 2 : 2 * distance
        continue
      }
      last = { distance, root, betas }
      distance = Math.min(
        2 * distance,
        Math.max(distance / 2, distance + (critical - root) / slope),
      )
    }
    return null
  }
  const nullRoot = computeRoot(copyEstimates(), 0)
  return {
    low: findBound(-1),
    high: findBound(1),
    p: Number.isNaN(nullRoot) ? null : computePValue(nullRoot, Infinity),
  }
}
