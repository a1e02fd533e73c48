import type { Counts } from './operating-point'

/** Counts per 1,000 that still add up to 1,000, and to the same events at every threshold. */
export function roundCounts(counts: Counts, decimals: number): Counts {
  const round = (count: number): number => Number(count.toFixed(decimals))
  const eventCount = round(counts.truePositives + counts.falseNegatives)
  const nonEventCount = round(1000 - eventCount)
  const truePositives = round(counts.truePositives)
  const falsePositives = Math.min(nonEventCount, round(counts.falsePositives))
  return {
    truePositives,
    falsePositives,
    falseNegatives: round(eventCount - truePositives),
    trueNegatives: round(nonEventCount - falsePositives),
  }
}
