// Units of measurement, as they stand in a column's name or after a number.
import { parseNumber } from './number-text'
import { TIME_UNITS, type TimeUnit } from '../table/horizons'

const LAST_BRACKETS = /[(（[]([^()（）[\]]+)[)）\]]\s*$/
const SYNONYMS = [
  ['year', 'years', 'yr', 'yrs', '岁', '歲'],
  ['month', 'months', '个月'],
  ['week', 'weeks', '周'],
  ['day', 'days', '天'],
  ['h', 'hour', 'hours', '小时'],
  ['min', '分钟'],
  ['s', 'sec', '秒'],
  ['kg', '千克', '公斤'],
  ['g', '克'],
  ['lb', 'lbs'],
  ['cm', '厘米'],
  ['mm', '毫米'],
  ['ml', '毫升'],
  ['bpm', '次/分', '次/min', '/min'],
  ['u/l', 'iu/l'],
]

/** “Creatinine (μmol/L)” has one; “Pressure (left)” has none. */
export function parseUnitFromName(name: string): string {
  const text = LAST_BRACKETS.exec(name)?.[1].trim() ?? ''
  const isUnit = parseNumber(/^\d/.test(text) ? `1 ×${text}` : `1 ${text}`)?.unit
  return isUnit ? text : ''
}

/** For a `name` in which `parseUnitFromName` finds one. */
export function removeUnitFromName(name: string): string {
  return name.replace(LAST_BRACKETS, '').trimEnd()
}

const TIME_UNIT_PATTERNS: Record<TimeUnit, RegExp> = {
  days: /(?<![a-z])days?(?![a-z])|^d$|天|日数/,
  weeks: /(?<![a-z])(weeks?|wks?)(?![a-z])|周/,
  months: /(?<![a-z])(months?|mos?)(?![a-z])|月/,
  years: /(?<![a-z])(years?|yrs?)(?![a-z])|年/,
}

/** The one time unit that a unit or a column name such as “os_months” mentions. */
export function findTimeUnit(text: string): TimeUnit | undefined {
  const words = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()
  const units = TIME_UNITS.filter((unit) => TIME_UNIT_PATTERNS[unit].test(words))
  return units.length === 1 ? units[0] : undefined
}

export function isSameUnit(unit: string, other: string): boolean {
  return toUnitKey(unit) === toUnitKey(other)
}

function toUnitKey(unit: string): string {
  const key = unit
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|\^|^[×x*](?=10)/g, '')
    .replaceAll('μ', 'u')
  return SYNONYMS.find((names) => names.includes(key))?.[0] ?? key
}
