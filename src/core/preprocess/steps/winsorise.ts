// Clips extreme values to two quantiles of the training rows.
import { z } from 'zod'
import { computeSortedQuantile } from '../../numerics/vectors'
import { formatCoefficient } from './notation'

export const winsoriseSchema = z.object({
  kind: z.literal('winsorise'),
  low: z.number(),
  high: z.number(),
})
type Winsorise = z.infer<typeof winsoriseSchema>

export function fitWinsorise(observed: Float64Array, proportion: number): Winsorise {
  const sorted = observed.toSorted()
  const low = computeSortedQuantile(sorted, proportion)
  const high = computeSortedQuantile(sorted, 1 - proportion)
  if (low < high) return { kind: 'winsorise', low, high }
  // A rare finding coded 0 and 1 would become constant.
  return { kind: 'winsorise', low: sorted[0], high: sorted[sorted.length - 1] }
}

export const winsorise = {
  apply: ({ low, high }: Winsorise, value: number): number => Math.min(Math.max(value, low), high),
  formatFormula: ({ low, high }: Winsorise, x: string): string =>
    `min(max(${x}, ${formatCoefficient(low)}), ${formatCoefficient(high)})`,
}
