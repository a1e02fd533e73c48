// Covariate shift of a predictor between the development and external data.
import type { Distribution } from '../model/model'

/** The difference of means over the root of the mean of the two variances (Austin 2009). */
export function computeStandardisedDifference(
  development: Distribution,
  external: Distribution,
): number | null {
  const [developmentMoments, externalMoments] = [development, external].map(({ range, shares }) =>
    range
      ? [{ mean: range.mean, variance: range.standardDeviation ** 2 }]
      : shares?.map((mean) => ({ mean, variance: mean * (1 - mean) })),
  )
  if (!developmentMoments || !externalMoments) return null
  const differences = developmentMoments.map(({ mean, variance }, index) =>
    externalMoments[index].mean === mean
      ? 0
      : (externalMoments[index].mean - mean) /
        Math.sqrt((variance + externalMoments[index].variance) / 2),
  )
  const difference = development.range ? differences[0] : Math.max(...differences.map(Math.abs))
  return Number.isFinite(difference) ? difference : null
}
