// Observed against predicted risk, smoothed by local straight lines with tricube weights
// (Cleveland, Journal of the American Statistical Association, 1979), without robustness steps.
import { dot } from '../numerics/vectors'
import type { CalibrationPoint } from './evaluation'

const SPAN = 2 / 3

export interface WeightedPoint extends CalibrationPoint {
  /** The weights of all points sum to 1. */
  weight: number
}

/** `points` are sorted by predicted risk. The result is not clipped to [0, 1]. */
export function createSmoother(points: WeightedPoint[]): (risk: number) => number {
  const observed = Float64Array.from(points, (point) => point.observed)
  return (risk) => dot(computeKernel(points, risk), observed)
}

/** The coefficient of each point's observed proportion in the smoothed value at `risk`. */
export function computeKernel(points: WeightedPoint[], risk: number): Float64Array {
  const radius = findRadius(points, risk)
  const kernel = new Float64Array(points.length)
  let [total, x, xx] = [0, 0, 0]
  for (let index = 0; index < points.length; index++) {
    const offset = (points[index].predicted - risk) / radius
    const proximity = Math.max(0, 1 - Math.abs(offset * offset * offset))
    kernel[index] = points[index].weight * proximity * proximity * proximity
    total += kernel[index]
    x += kernel[index] * offset
    xx += kernel[index] * offset * offset
  }
  const meanOffset = x / total
  const sumOfSquares = xx - x * meanOffset
  const leverage = sumOfSquares > 1e-9 * total ? meanOffset / sumOfSquares : 0
  for (let index = 0; index < points.length; index++)
    kernel[index] *= 1 / total - leverage * ((points[index].predicted - risk) / radius - meanOffset)
  return kernel
}

/** Just past the nearest `SPAN` of the weight, so that at least one point has a positive kernel. */
function findRadius(points: WeightedPoint[], risk: number): number {
  const getDistance = (index: number): number => Math.abs(points[index].predicted - risk)
  let [first, last, remaining] = [0, points.length - 1, 1]
  while (first < last) {
    const farthest = getDistance(first) > getDistance(last) ? first : last
    remaining -= points[farthest].weight
    if (remaining < SPAN - 1e-9) break
    if (farthest === first) first++
    else last--
  }
  return Math.max(getDistance(first), getDistance(last)) * (1 + 1e-6) + Number.EPSILON
}
