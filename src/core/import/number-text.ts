// One cell as a number, under either decimal mark. The mark is chosen per column.
import type { DecimalMark } from './options'
import { toHalfWidth, normalizeCellText } from './text-normalization'

export interface NumberText {
  /** NaN under a mark with which the text is not a number. */
  value: Record<DecimalMark, number>
  /** Written as <0.5 or ≥200. */
  isLimit: boolean
  /** Lower case; empty for none. */
  unit: string
  /** Carries a laboratory's arrow for high or low. */
  isFlagged: boolean
}

const MAX_TEXT_LENGTH = 64
const NUMBER_PARTS =
  /^(<=?|>=?|[≤≥≦≧⩽⩾]|小于|大于)?\s*([¥￥$€£]?)\s*([+-]?[\d.,](?:[\d.,' ]*[\d.])?(?:e[+-]?\d+)?)\s*(.*)$/i
/** Known units only, since 1a, 2级 and 3+ are grades. */
const UNIT = new RegExp(
  '^(?:[%‰℃€]|°[cf]?|[kmµμunp]?g|[cmµμ]?m[2²]?|[mdµμfu]?l|mmhg|cmh2o|kpa|bpm|i?u|kcal|lbs?|' +
    'ms|s|sec|min|h|hours?|days?|weeks?|months?|years?|yrs?|' +
    '岁|歲|天|周|个月|小时|分钟|秒|次|分|元|克|千克|公斤|斤|厘米|毫米|毫升|' +
    '(?:[×x*]10\\^?[\\d⁰-⁹²³]+|[a-zµμ次]*)/[a-zµμ分][a-zµμ\\d²³./]*)$',
)
const GRAMMAR: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}([,' ])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}([.' ])\d{3}(?:\1\d{3})*)(?:,\d+)?|,\d+)(?:e[+-]?\d+)?$/i,
}

function parseWithSeparator(mark: DecimalMark, digits: string): number {
  if (!GRAMMAR[mark].test(digits)) return NaN
  const value = Number(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.'))
  return Number.isFinite(value) ? value : NaN
}

export function parseNumber(cell: string): NumberText | undefined {
  const normalized = toHalfWidth(normalizeCellText(cell))
  if (normalized.length > MAX_TEXT_LENGTH) return undefined
  const text = normalized
    .replace(/[−–﹣]/g, '-')
    .replace(/(?<=\d)。(?=\d)/, '.')
    .replace(/’/g, "'")
    .replace(/\s/g, ' ')
  const unflagged = text.replace(/^[↑↓]+ *| *[↑↓]+$/g, '')
  const parts = NUMBER_PARTS.exec(unflagged)
  if (!parts) return undefined
  const [, limit, currency, digits, suffix] = parts
  const unit = suffix.toLowerCase()
  // A lone capital, as in 12L or 3M, is as often a flag or a code.
  if (unit && (currency || !UNIT.test(unit) || /\d[A-Z]$/.test(unflagged))) return undefined
  const value = { '.': parseWithSeparator('.', digits), ',': parseWithSeparator(',', digits) }
  if (Number.isNaN(value['.']) && Number.isNaN(value[','])) return undefined
  return { value, isLimit: Boolean(limit), unit: unit || currency, isFlagged: unflagged !== text }
}
