// Puts a categorical predictor's levels in a given order, and pools the rare ones.
import { z } from 'zod'
import { countLevels } from '../impute/median'
import type { ColumnSettings } from '../spec'

export const recodeSchema = z.object({
  kind: z.literal('recode'),
  /** The predictor's levels, and the new code of each. */
  levels: z.array(z.string()),
  codes: z.array(z.int()),
})
type Recode = z.infer<typeof recodeSchema>

export const POOLED_LEVEL = '(other)'

/** A predictor with more levels, such as diagnosis codes, is pooled whatever `poolBelow` is. */
export const MAX_UNPOOLED_LEVELS = 100
export const MAX_KEPT_LEVELS = 50
export const MIN_KEPT_LEVEL_ROWS = 10

/** The fewest training rows with which a level is not pooled. */
function computeMinCount(counts: ArrayLike<number>, requestedCount: number): number {
  if (counts.length <= MAX_UNPOOLED_LEVELS) return requestedCount
  const largestPooledCount = Float64Array.from(counts).sort()[counts.length - MAX_KEPT_LEVELS - 1]
  return Math.max(requestedCount, MIN_KEPT_LEVEL_ROWS, largestPooledCount + 1)
}

/** Levels that `order` leaves out follow the others. Ordinal levels are never pooled. */
export function fitRecode(
  observed: Float64Array,
  levels: string[],
  { order = [], poolBelow, coding, treatAsMissing }: ColumnSettings,
): { step: Recode; newLevels: string[] } {
  const counts = countLevels(observed, levels.length)
  const minCount = coding === 'ordinal' ? 0 : computeMinCount(counts, poolBelow * observed.length)
  // A level that stands for a missing value never reaches this step, and must not take a rank.
  const missingLevels = new Set(treatAsMissing.map(String))
  const common = new Set(
    levels.filter((level, index) => counts[index] >= minCount && !missingLevels.has(level)),
  )
  const hasRare = levels.some((level) => !common.has(level) && !missingLevels.has(level))
  const kept = new Set([...order.filter((level) => common.has(level)), ...common])
  if (hasRare || kept.size === 0) kept.add(POOLED_LEVEL)
  const newLevels = [...kept]
  const newCodes = new Map(newLevels.map((level, code) => [level, code]))
  const codes = levels.map((level) => newCodes.get(level) ?? newLevels.length - 1)
  return { step: { kind: 'recode', levels, codes }, newLevels }
}

export const recode = {
  apply: ({ codes }: Recode, value: number): number => codes[value],
  formatFormula: ({ levels, codes }: Recode, x: string): string =>
    `${x} {${levels.map((level, index) => `${level} → ${codes[index]}`).join(', ')}}`,
}
