import { NORMAL_975 as Z } from './normal'

/** Wilson's 95% score interval for a `proportion` of `size` trials. */
export function computeWilsonInterval(
  proportion: number,
  size: number,
): { low: number; high: number } {
  const centre = (size * proportion + Z ** 2 / 2) / (size + Z ** 2)
  const margin =
    (Z * Math.sqrt(size * proportion * (1 - proportion) + Z ** 2 / 4)) / (size + Z ** 2)
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) }
}
