// The 95% prediction interval of a continuous outcome, as offsets from the predicted value.
import { z } from 'zod'
import type { ResidualBounds } from '../resampling/split'

export const residualBoundsSchema = z.object({
  low: z.number(),
  high: z.number(),
  scale: z.object({ intercept: z.number(), slope: z.number(), min: z.number() }).optional(),
}) satisfies z.ZodType<ResidualBounds>

export function computeResidualScale(scale: ResidualBounds['scale'], predicted: number): number {
  return scale ? Math.max(scale.min, scale.intercept + scale.slope * predicted) : 1
}

export function computeIntervalOffsets(
  { low, high, scale }: ResidualBounds,
  predicted: number,
): [number, number] {
  const factor = computeResidualScale(scale, predicted)
  return [low * factor, high * factor]
}
