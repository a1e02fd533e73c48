// Standardising to mean 0 and standard deviation 1, or scaling the training range to 0 … 1.
import { z } from 'zod'
import { mean, standardDeviation } from '../../numerics/vectors'
import { formatDifference, formatCoefficient } from './notation'

export const scaleSchema = z.object({
  kind: z.literal('scale'),
  origin: z.number(),
  unit: z.number().positive(),
})
type Scale = z.infer<typeof scaleSchema>

export function fitScale(observed: Float64Array, method: 'standardise' | 'range'): Scale {
  const low = observed.reduce((a, b) => Math.min(a, b))
  const high = observed.reduce((a, b) => Math.max(a, b))
  if (low === high) return { kind: 'scale', origin: low, unit: 1 }
  if (method === 'range') return { kind: 'scale', origin: low, unit: high - low }
  return { kind: 'scale', origin: mean(observed), unit: standardDeviation(observed) }
}

export const scale = {
  apply: ({ origin, unit }: Scale, value: number): number => (value - origin) / unit,
  formatFormula: ({ origin, unit }: Scale, x: string): string =>
    `(${formatDifference(x, origin)}) / ${formatCoefficient(unit)}`,
}
