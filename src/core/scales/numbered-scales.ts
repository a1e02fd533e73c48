// Ordinal scales that are written with numerals: bands, stages, TNM categories and lettered grades.
import { normalizeLevel, type ScaleParser, type ScalePosition } from './scale-position'

const NUMBER = String.raw`-?\d+(?:\.\d+)?`
const UNIT = String.raw`[^\d<>≤≥=~,+\])-]*?`
const BELOW = '<=?|≤|under|below|less than|up to|小于|不足|不满'
const ABOVE = '>=?|≥|over|above|more than|大于|超过'
const BAND = new RegExp(
  `^[[(]?(?:(?<below>${BELOW})|(?<above>${ABOVE}))? ?(?<low>${NUMBER})(?<lowUnit>${UNIT})` +
    `(?:(?:[-~,至到]|to) ?[<≤]? ?(?<high>${NUMBER})(?<highUnit>${UNIT}))?` +
    String.raw`(?:(?<orBelow>[及或]?以[下内]|or less)|(?<orAbove>\+|[及或]?以上|or more|and over))?[\])]?$`,
)

/** “<20”, “20-50”, “60岁以上”, or one number. */
function parseBand(text: string): ScalePosition | null {
  const groups: Partial<Record<string, string>> | undefined = BAND.exec(text)?.groups
  if (!groups) return null
  const { low, high = low, lowUnit = '', highUnit = lowUnit } = groups
  const [label, lowLabel] = [highUnit.trim(), lowUnit.trim()]
  if (Number(high) < Number(low) || (lowLabel !== '' && lowLabel !== label)) return null
  if (groups.below ?? groups.orBelow) return { rank: [Number(low), -Infinity], label }
  return { rank: [Number(low), (groups.above ?? groups.orAbove) ? Infinity : Number(high)], label }
}

export interface Interval {
  low: number
  high: number
  includesLow: boolean
  includesHigh: boolean
}

/** The numbers that a band's name covers. Null if `name` is not a band. */
export function parseInterval(name: string): Interval | null {
  const text = normalizeLevel(name)
  const groups: Partial<Record<string, string>> | undefined = BAND.exec(text)?.groups
  if (!groups) return null
  const { below, above, orBelow, orAbove } = groups
  const [low, high] = [groups.low, groups.high ?? groups.low].map(Number)
  if (below ?? orBelow) {
    const includesHigh = /=|≤|up to|[及或内]|or less/.test(below ?? orBelow ?? '')
    return { low: -Infinity, high, includesLow: false, includesHigh }
  }
  if (above ?? orAbove)
    return { low, high: Infinity, includesLow: !above || /=|≥/.test(above), includesHigh: false }
  return { low, high, includesLow: !text.startsWith('('), includesHigh: !/<|\)$/.test(text) }
}

// X is left out: in a stage it means that none was assessed.
const ROMAN_NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix']
const CHINESE_NUMERALS = '零一二三四五六七八九十'
const NUMERAL = String.raw`\d+|i[vx]|vi{0,3}|i{1,3}|[${CHINESE_NUMERALS}]`
const GRADE_WORD = 'stage|grade|class|nyha|asa|killip|figo|child(?:-pugh)?|bclc|dukes'
const STAGE = new RegExp(
  String.raw`^(?<prefix>(?:${GRADE_WORD}|\D*?[^a-z\d]|[a-z]+?(?=\d))??)(?<first>${NUMERAL})` +
    String.raw`(?:[-~/](?<last>${NUMERAL}))?(?<unit>[级期度型类]?) ?` +
    String.raw`(?:(?<letter>[a-d])(?<digit>\d)?)?(?<suffix>(?:[^a-z\d]\D*)?)$`,
)

function parseNumeral(text: string): number {
  if (/\d/.test(text)) return Number(text)
  return ROMAN_NUMERALS.indexOf(text) + 1 || CHINESE_NUMERALS.indexOf(text)
}

/** “III级”, “stage IIIa”, “IB1期”, “I-II”, “三级”, “G2”. */
function parseStage(text: string): ScalePosition | null {
  const groups: Partial<Record<string, string>> | undefined = STAGE.exec(text)?.groups
  if (!groups) return null
  const { prefix = '', first = '', last = first, unit, letter, digit = 0, suffix } = groups
  // A minus or a comparison belongs to a band.
  if (/^-$|[<>≤≥]/.test(prefix)) return null
  return {
    rank: [parseNumeral(first), parseNumeral(last), letter?.charCodeAt(0) ?? 0, Number(digit)],
    label: `${prefix}${unit}${suffix}`.replaceAll(' ', ''),
  }
}

const TNM_CATEGORIES = ['0', 'a', 'is', '1', '2', '3', '4']
const TNM_SUBCATEGORIES = ['', 'mi', 'a', 'b', 'c', 'd']

/** One of T, N and M. A combination such as T2N1M0 has no single order. */
function parseTnm(text: string): ScalePosition | null {
  const match = /^[cpyr]{0,2}([tnm])(is|a|[0-4])(mi|[a-d]|)(\d?)期?$/.exec(text)
  if (!match) return null
  const [, label, category, subcategory, digit] = match
  const rank = [TNM_CATEGORIES.indexOf(category), TNM_SUBCATEGORIES.indexOf(subcategory)]
  return { rank: [...rank, Number(digit)], label }
}

const LETTER_GRADE = new RegExp(`^((?:(?:${GRADE_WORD})[ -]?)*)([0a-e])([级期]?)$`)

/** “Child-Pugh B” or “B级”. A bare letter may as well be a blood group. */
function parseLetterGrade(text: string): ScalePosition | null {
  const [, prefix = '', letter = '', unit = ''] = LETTER_GRADE.exec(text) ?? []
  const label = prefix.trim() + unit
  return label === '' ? null : { rank: [letter.charCodeAt(0)], label }
}

export const NUMBERED_SCALE_PARSERS: ScaleParser[] = [
  parseBand,
  parseTnm,
  parseStage,
  parseLetterGrade,
]
