// Restricted cubic splines, with the knots and scaling of Harrell, Regression Modeling Strategies,
// section 2.4. With k knots a predictor keeps its linear term and gains k − 2 others.
import { z } from 'zod'
import { computeSortedQuantile } from '../../numerics/vectors'
import { formatDifference, formatCoefficient } from './notation'

/** One term: Σ weight · max(x − knot, 0)³ over its own knot and the last two. */
export const splineSchema = z.object({
  kind: z.literal('spline'),
  cubes: z.array(z.object({ knot: z.number(), weight: z.number() })),
})
type Spline = z.infer<typeof splineSchema>

/** Tied knots count once, so a column with few distinct values gets fewer terms, or none. */
export function fitSplineTerms(observed: Float64Array, knotCount: number): Spline[] {
  const knots = [...new Set(placeKnots(observed.toSorted(), knotCount))].sort((a, b) => a - b)
  const [penultimate, last] = knots.slice(-2)
  const norm = (last - knots[0]) ** 2
  return knots.slice(0, -2).map((knot) => ({
    kind: 'spline',
    cubes: [
      { knot, weight: 1 / norm },
      { knot: penultimate, weight: -(last - knot) / (last - penultimate) / norm },
      { knot: last, weight: (penultimate - knot) / (last - penultimate) / norm },
    ],
  }))
}

function placeKnots(sorted: Float64Array, count: number): number[] {
  const outer = count === 3 ? 0.1 : count === 7 ? 0.025 : 0.05
  const knots = Array.from({ length: count }, (_, i) =>
    computeSortedQuantile(sorted, outer + (i * (1 - 2 * outer)) / (count - 1)),
  )
  // In a small sample the outer knots are the fifth value from each end.
  if (sorted.length >= 10 && sorted.length < 100) {
    knots[0] = sorted[4]
    knots[count - 1] = sorted[sorted.length - 5]
  }
  return knots
}

export const spline = {
  apply: ({ cubes }: Spline, value: number): number =>
    cubes.reduce((total, { knot, weight }) => total + weight * Math.max(value - knot, 0) ** 3, 0),
  formatFormula: ({ cubes }: Spline, x: string): string =>
    cubes
      .map(
        ({ knot, weight }) =>
          `${formatCoefficient(weight)} × max(${formatDifference(x, knot)}, 0)³`,
      )
      .join(' + ')
      .replaceAll('+ −', '− '),
}
