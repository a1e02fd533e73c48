import { toHalfWidth, normalizeCellText } from './text-normalization'
import type { ColumnOptions } from './options'
import { BLANK, formatRawNumber, WORD, type RawColumn } from './raw-cells'

/** Missing in any column. */
const STANDARD_MISSING_MARKER =
  /^(?:n\/?a|n\.a\.?|<na>|nan|nat|\(?null\)?|\\n|missing|\.|\?+|缺失)$/
const SPREADSHEET_ERROR = /^#(?:n\/a|div\/0!|value!|ref!|name\?|num!|null!|spill!|calc!)$/
/** Missing among numbers and dates, but a level among levels, where "-" may mean negative. */
const PLACEHOLDER =
  /^(?:[-—–/\\*]+|unk(?:nown)?|n\.?d\.?|not (?:done|available|recorded|measured)|不详|未知|未查|未测|未做|未检|未记录)$/
const EXTREME_CODES = [999, 9999, 99_999, 999_999, 999.9, 999.99, -99, -999, -9999, -99_999]
/** Ordinary values anywhere but among the codes of a questionnaire. */
const QUESTIONNAIRE_CODES = [99, -9]
const CODES = [...EXTREME_CODES, ...QUESTIONNAIRE_CODES]
const MIN_OTHER_VALUES = 4

const toCodeKey = (text: string): string => toHalfWidth(normalizeCellText(text)).toLowerCase()

/** No code starts with a digit, and a column of identifiers has a great many texts to test. */
const hasDigitFirst = (text: string): boolean => text >= '0' && text < ':'

export const isPlaceholder = (text: string): boolean =>
  !hasDigitFirst(text) && PLACEHOLDER.test(toCodeKey(text))

export function isMissingCode(text: string): boolean {
  if (hasDigitFirst(text)) return false
  const key = toCodeKey(text)
  return STANDARD_MISSING_MARKER.test(key) || SPREADSHEET_ERROR.test(key)
}

/** Words such as “unknown” do; a dash or a slash may as well mean negative, and is not guessed at. */
export function isUnknownMarker(text: string): boolean {
  return isMissingCode(text) || (isPlaceholder(text) && /\p{L}/u.test(text))
}

/** The count of cells read as missing, by text. */
export type ClearedCells = Map<string, number>

/** Empties, in place, the cells that hold one of the words or numbers. */
export function clearCells(
  { values, shapes, words, counts }: RawColumn,
  isWord: (word: string) => boolean,
  numbers: number[] = [],
): ClearedCells {
  const cleared: ClearedCells = new Map()
  const hasNumbers = numbers.length > 0
  if (!hasNumbers && !words.some(isWord)) return cleared
  const isMatch = words.map(isWord)
  const texts = words.map((word, index) => (isMatch[index] ? normalizeCellText(word) : ''))
  for (let row = 0; row < shapes.length; row++) {
    const shape = shapes[row]
    if (shape !== WORD && !hasNumbers) continue
    const value = values[row]
    const isCleared = shape === WORD ? isMatch[value] : numbers.includes(value)
    if (shape === BLANK || !isCleared) continue
    const text = shape === WORD ? texts[value] : formatRawNumber(value, shape)
    if (text) cleared.set(text, (cleared.get(text) ?? 0) + 1)
    if (shape === WORD) counts[value]--
    shapes[row] = BLANK
  }
  return cleared
}

/** Empties the cells that are missing whatever the column's type. */
export function clearMissingMarkers(
  rawColumn: RawColumn,
  { missingCodes = [], usualMissingCodes = true }: ColumnOptions,
): { listed: ClearedCells; usual: ClearedCells } {
  const keys = missingCodes.map(toCodeKey)
  const numbers = keys.map((key) => Number(key.replace(/,(?!\d{3}$)/, '.') || NaN))
  const isListed = (word: string): boolean =>
    normalizeCellText(word) === '' || (keys.length > 0 && keys.includes(toCodeKey(word)))
  return {
    listed: clearCells(rawColumn, isListed, numbers.filter(Number.isFinite)),
    usual: usualMissingCodes ? clearCells(rawColumn, isMissingCode) : new Map(),
  }
}

export function isNegativeMeasurement(value: number): boolean {
  return value < 0 && !CODES.includes(value)
}

/**
 * Codes such as 999 that lie far from all other values, or are the only negative ones. The latter
 * is no evidence in a file where negative measurements are usual, as of gene expression.
 */
export function findExtremeCodes(values: Float64Array, areNegativesUsual = false): number[] {
  let [lowest, highest] = [Infinity, -Infinity]
  for (let row = 0; row < values.length; row++) {
    if (values[row] < lowest) lowest = values[row]
    if (values[row] > highest) highest = values[row]
  }
  if (!CODES.includes(lowest) && !CODES.includes(highest)) return []
  const otherValues = values
    .filter((value) => !Number.isNaN(value) && !CODES.includes(value))
    .sort()
  if (otherValues.length < MIN_OTHER_VALUES) return []
  const [low, high] = [otherValues[0], otherValues[otherValues.length - 1]]
  const maxMagnitude = Math.max(-low, high)
  const isQuestionnaire = low >= 0 && high <= 8 && otherValues.every(Number.isInteger)
  const minDistance = areNegativesUsual ? high - low : 0
  const isFar = (code: number): boolean =>
    Math.abs(code) > 3 * maxMagnitude || (low >= 0 && code < 0 && low - code > minDistance)
  return [...EXTREME_CODES.filter(isFar), ...(isQuestionnaire ? QUESTIONNAIRE_CODES : [])].filter(
    (code) => values.includes(code),
  )
}
