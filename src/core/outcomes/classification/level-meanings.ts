// What the levels of an outcome column mean, judged by their words and by the levels beside them.
import { BINARY_MEANING_PATTERNS } from '../../checks/synonyms'
import { isPlaceholder, isUnknownMarker } from '../../import/missing-codes'
import { toLevelKey } from '../../import/text-normalization'

/** Null is a level whose meaning is its own. `censored` is event-free at the last contact. */
export type LevelMeaning = 'yes' | 'no' | 'dead' | 'alive' | 'censored' | 'lost' | 'unknown' | null

export const OPPOSITE_MEANINGS: Partial<Record<NonNullable<LevelMeaning>, LevelMeaning>> = {
  yes: 'no',
  no: 'yes',
  dead: 'alive',
  alive: 'dead',
}

/** Matched against a level in lower case, without spaces or hyphens between its words. */
const MEANING_PATTERNS: (readonly [LevelMeaning, RegExp])[] = [
  ...BINARY_MEANING_PATTERNS,
  ['censored', /^(?:censor|censored|删失|截尾)$/],
  ['lost', /^(?:lost(?:to)?(?:followup|fu|f\/u)?|losstofollowup|lt?fu|已?失[访訪联]|失随访)$/],
  ['unknown', /^(?:notknown|不明|不清楚)$/],
]
const INTEGER = /^-?\d+$/
/** The numbers that forms reserve for an unknown answer. */
const UNKNOWN_CODE = /^(?:9+|88+|-1|-9+)$/
/** “ND” is a diagnosis too. */
const NOT_DONE = /^n\.?d\.?$/i

export function readLevelMeanings(levels: readonly string[]): LevelMeaning[] {
  const keys = levels.map((level) =>
    toLevelKey(level)
      .toLowerCase()
      .replace(/[−–—]/g, '-')
      .replace(/^(-?\d+)\.0+$/, '$1')
      .replace(/(?<=\p{L})[-_](?=\p{L})/gu, ''),
  )
  // Beside a 2, a 1 may as well mean no. Beside ++ or ±, a + is a grade.
  const hasBinaryDigits = !keys.includes('2')
  const hasBinarySigns = keys.filter((key) => /[+±]/.test(key)).join() === '+'
  const meanings = keys.map((key): LevelMeaning => {
    if (hasBinaryDigits && (key === '0' || key === '1')) return key === '1' ? 'yes' : 'no'
    if (hasBinarySigns && (key === '-' || key === '+')) return key === '+' ? 'yes' : 'no'
    return MEANING_PATTERNS.find(([, pattern]) => pattern.test(key))?.[0] ?? null
  })

  const hasOpposites = includesOpposites(meanings)
  const codes = keys.filter((key) => INTEGER.test(key) && !UNKNOWN_CODE.test(key)).map(Number)
  const hasUnknownCodes = isShortRun(codes) || (hasOpposites && codes.length < 2)
  return meanings.map((meaning, index) => {
    if (meaning) return meaning
    const level = levels[index]
    const isUnknown =
      (hasUnknownCodes && UNKNOWN_CODE.test(keys[index])) ||
      (hasOpposites && isPlaceholder(level)) ||
      (isUnknownMarker(level) && !NOT_DONE.test(level))
    return isUnknown ? 'unknown' : null
  })
}

/** Whether `meanings` hold both yes and no, or both dead and alive. */
export function includesOpposites(meanings: LevelMeaning[]): boolean {
  return meanings.some((meaning) => {
    const opposite = meaning && OPPOSITE_MEANINGS[meaning]
    return opposite && meanings.includes(opposite)
  })
}

/** Consecutive integers from 0 or 1 that end well below 9. */
function isShortRun(codes: number[]): boolean {
  const [low, high] = [Math.min(...codes), Math.max(...codes)]
  return (
    (low === 0 || low === 1) && high > low && high <= 6 && high - low + 1 === new Set(codes).size
  )
}
