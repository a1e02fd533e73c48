// Cuts a number into bins, counted from 0. A value on an edge belongs to the bin above it.
import { z } from 'zod'
import { computeSortedQuantile } from '../../numerics/vectors'
import type { Bins } from '../spec'
import { formatCoefficient } from './notation'

export const binSchema = z.object({ kind: z.literal('bin'), edges: z.array(z.number()) })
type Bin = z.infer<typeof binSchema>

export function fitBins(observed: Float64Array, bins: Bins): Bin {
  if (bins.by === 'edges')
    return { kind: 'bin', edges: [...new Set(bins.edges)].sort((a, b) => a - b) }
  const sorted = observed.toSorted()
  const low = sorted[0]
  const range = sorted[sorted.length - 1] - low
  // An edge on the smallest value would cut nothing off, and lose a column that is mostly 0.
  const secondValue = sorted.find((value) => value > low) ?? low
  const computeEdge = (proportion: number): number => {
    const edge =
      bins.by === 'width' ? low + proportion * range : computeSortedQuantile(sorted, proportion)
    return edge > low ? edge : secondValue
  }
  const edges = Array.from({ length: bins.count - 1 }, (_, i) => computeEdge((i + 1) / bins.count))
  return { kind: 'bin', edges: edges.sort((a, b) => a - b) }
}

/** Learned edges differ from fold to fold, so such bins are named by their number. */
export function listBinNames({ edges }: Bin, bins: Bins): string[] {
  if (bins.by !== 'edges')
    return Array.from({ length: bins.count }, (_, i) => `${i + 1}/${bins.count}`)
  const texts = edges.map(formatCoefficient)
  const between = texts.slice(1).map((upper, i) => `[${texts[i]}, ${upper})`)
  return [`< ${texts[0]}`, ...between, `≥ ${texts[texts.length - 1]}`]
}

export const bin = {
  apply({ edges }: Bin, value: number): number {
    let passed = 0
    while (passed < edges.length && value >= edges[passed]) passed++
    return passed
  },
  formatFormula: ({ edges }: Bin, x: string): string =>
    `(${edges.map((edge) => `[${x} ≥ ${formatCoefficient(edge)}]`).join(' + ')})`,
}
