// The order of levels that lie on a known ordinal scale.
import { isUnknownMarker } from '../import/missing-codes'
import { NUMBERED_SCALE_PARSERS } from './numbered-scales'
import { normalizeLevel, type ScaleParser, type ScalePosition } from './scale-position'
import { WORD_SCALE_PARSERS } from './word-scales'

const MAX_SCALE_LEVELS = 200
const MAX_LEVEL_LENGTH = 60
const PARSERS = [...NUMBERED_SCALE_PARSERS, ...WORD_SCALE_PARSERS]
const NOT_ASSESSED = /^[cp]?[tnmg]x$/i

/** `levels` from lowest to highest, or null unless each has a rank of its own on one known scale. */
export function findScaleOrder(levels: readonly string[]): string[] | null {
  if (levels.length > MAX_SCALE_LEVELS) return null
  if (levels.some(({ length }) => length > MAX_LEVEL_LENGTH)) return null
  const texts = levels.map(normalizeLevel)
  for (const parser of PARSERS) {
    const order = sortByScale(texts, parser)
    if (order) return order.map((index) => levels[index])
  }
  return null
}

/**
 * The order in which `levels` are listed: those of `statedOrder` first, then the others by their
 * scale, with “unknown” last. Levels on no known scale keep their order.
 */
export function orderLevels(
  levels: readonly string[],
  statedOrder: readonly string[] = [],
): string[] {
  if (levels.length > MAX_SCALE_LEVELS && statedOrder.length === 0) return [...levels]
  const assessed = levels.filter((level) => !isUnknownMarker(level) && !NOT_ASSESSED.test(level))
  const stated = statedOrder.filter((level) => levels.includes(level))
  return [...new Set([...stated, ...(findScaleOrder(assessed) ?? []), ...levels])]
}

function sortByScale(texts: string[], parse: ScaleParser): number[] | null {
  const positions: ScalePosition[] = []
  for (const text of texts) {
    const position = parse(text)
    if (!position) return null
    positions.push(position)
  }
  if (new Set(positions.map(({ label }) => label).filter(Boolean)).size > 1) return null
  if (new Set(positions.map(({ rank }) => rank.join())).size < positions.length) return null
  return [...texts.keys()].sort((a, b) => compareRanks(positions[a].rank, positions[b].rank))
}

function compareRanks(a: number[], b: number[]): number {
  const index = a.findIndex((value, rankIndex) => value !== b[rankIndex])
  return index < 0 ? 0 : a[index] - b[index]
}
