// When two texts mean the same level or column, and the order in which levels are listed.
import { findSynonymIndex } from '../checks/synonyms'

const INVISIBLE = /[\0\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g
/** Exports keep a spreadsheet from dropping zeros by writing ="007" or '007. */
const PROTECTED = /^="(.*)"$|^'(\d+X?)$/
const MAY_BE_WRAPPED = new RegExp(`${INVISIBLE.source}|['=]`)
/** In a genotype such as Aa or CcEe the case is the meaning. */
const GENOTYPE = /^(?:([a-z])\/?\1)+$/i
/** Needs no normalization, like most identifiers. */
const PLAIN_CODE = /^[\w-]+$/
const DECIMAL = /^[+-]?\d+(?:\.\d+)?$/
const CHINESE_DIGITS = '一二三四五六七八九'

/** A cell without invisible characters, padding and text-protection wrappers. */
export function normalizeCellText(text: string): string {
  if (!MAY_BE_WRAPPED.test(text)) return text.trim()
  return text.replace(INVISIBLE, '').trim().replace(PROTECTED, '$1$2')
}

/** Full-width forms as ASCII. Unicode's own folding would also turn 10² into 102. */
export function toHalfWidth(text: string): string {
  if (!/[！-～]/.test(text)) return text
  return text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
}

/** Equal for texts that differ only in case, spacing, width or a closing full stop. */
export function toLevelKey(text: string): string {
  const key = PLAIN_CODE.test(text)
    ? text
    : normalizeCellText(text)
        .normalize('NFKC')
        .replace(/\s+/g, ' ')
        .replace(/(?<!\d) | (?!\d)|(?<=\p{L})[.。]$/gu, '')
  return key.length <= 8 && GENOTYPE.test(key) ? key : key.toLowerCase()
}

/** Equal for column names that differ only in case, spacing, underscores or width. */
export function toNameKey(text: string): string {
  return normalizeCellText(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+|(?<=\p{L})-(?=\p{L})/gu, '')
}

/** Finds the index of a text's level, or of its synonym. A text that fits two equally well matches neither. */
export function createLevelMatcher(
  levels: readonly string[],
): (text: string) => number | undefined {
  const toNumberKey = (text: string): string => {
    const key = toLevelKey(text).replace(/^(\d+),(\d\d?)$/, '$1.$2')
    return key.length <= 15 && DECIMAL.test(key) ? String(Number(key)) : key
  }
  const lookups = [normalizeCellText, toLevelKey, toNumberKey].map((getKey) => {
    const indexByKey = new Map<string, number | undefined>()
    levels.forEach((level, index) => {
      const key = getKey(level)
      indexByKey.set(key, indexByKey.has(key) ? undefined : index)
    })
    return { getKey, indexByKey }
  })
  return (text) => {
    for (const { getKey, indexByKey } of lookups) {
      const levelIndex = indexByKey.get(getKey(text))
      if (levelIndex !== undefined) return levelIndex
    }
    return findSynonymIndex(levels, normalizeCellText(text))
  }
}

function toWordKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/[一二三四五六七八九]/g, (digit) => String(CHINESE_DIGITS.indexOf(digit) + 1))
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'))
}

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)

/** The texts' indices: numbers by value, then words with their digits by value, in any locale. */
export function sortIndicesNaturally(texts: readonly string[]): number[] {
  const values = texts.map((text) => (DECIMAL.test(text) ? Number(text) : Infinity))
  const keys = texts.map((text, index) => (values[index] === Infinity ? toWordKey(text) : ''))
  return texts
    .map((_, index) => index)
    .sort(
      (a, b) => values[a] - values[b] || compare(keys[a], keys[b]) || compare(texts[a], texts[b]),
    )
}
