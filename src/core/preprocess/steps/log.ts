// The natural logarithm, defined for every value that may be met later.
import { z } from 'zod'
import { formatDifference, formatCoefficient } from './notation'

export const logSchema = z.object({
  kind: z.literal('log'),
  shift: z.number(),
  floor: z.number().positive(),
})
type Log = z.infer<typeof logSchema>

/**
 * A column that reaches 0 or below is shifted to start at 1. Later values stop at half the smallest
 * one, as results below a detection limit usually do.
 */
export function fitLog(observed: Float64Array): Log {
  const smallest = observed.reduce((a, b) => Math.min(a, b))
  if (smallest > 0) return { kind: 'log', shift: 0, floor: smallest / 2 }
  return { kind: 'log', shift: 1 - smallest, floor: 1 / 2 }
}

export const log = {
  apply: ({ shift, floor }: Log, value: number): number => Math.log(Math.max(value + shift, floor)),
  formatFormula: ({ shift, floor }: Log, x: string): string =>
    `ln(max(${formatDifference(x, -shift)}, ${formatCoefficient(floor)}))`,
}
