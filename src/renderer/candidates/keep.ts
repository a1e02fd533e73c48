// How many features a selector keeps, as the user types and chooses it.
import { UserError } from '#core/base/messages'
import type { Keep } from '#core/study/candidate'
import { parseListItems, readNumber } from './parameters'
import { toProportion } from '../base/percent'

export const KEEP_MODES = ['own', 'fixed', 'curve'] as const
export type KeepMode = (typeof KEEP_MODES)[number]

export const DEFAULT_KEEPS: Record<KeepMode, Keep[]> = {
  own: [],
  fixed: [10],
  curve: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 'all'],
}

export function getKeepMode(keeps: readonly unknown[]): KeepMode {
  return KEEP_MODES[Math.min(keeps.length, 2)]
}

/** Counts and percentages, smallest first, since tuning prefers the first of equals. */
export function readKeeps(text: string): Keep[] {
  const toSortKey = (keep: Keep): number => (keep === 'all' ? Number.MAX_VALUE : keep)
  return [...new Set(parseListItems(text).map(readKeep))].sort(
    (a, b) => toSortKey(a) - toSortKey(b),
  )
}

function readKeep(item: string): Keep {
  const isPercentage = item.endsWith('%')
  const value = readNumber(isPercentage ? item.slice(0, -1) : item)
  if (isPercentage && value === 100) return 'all'
  if (isPercentage && value > 0 && value < 100) return toProportion(value)
  if (!isPercentage && value > 0 && (value < 1 || Number.isSafeInteger(value))) return value
  throw new UserError('selection.keep.invalid', { text: item })
}
