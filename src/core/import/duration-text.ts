// One cell as a duration: 3岁6月, 3y 6m, 20 days, or a gestational age such as 38+2.
import { DURATION_UNITS, type DurationUnit } from './options'
import { normalizeCellText } from './text-normalization'
import { roundToPrecision } from '../numerics/round-numbers'

export interface DurationText {
  hours: number
  /** The largest unit that is written. */
  unit: DurationUnit
  /** Has several parts, as 3y 6m and 38+2 have. */
  isCompound: boolean
  /** Could be something else on its own: 8月 is August, 5m a length and 3+4 a Gleason score. */
  isAmbiguous: boolean
}

/** A year is 365.25 days, and a month a twelfth of it. */
const HOURS_PER_UNIT: Record<DurationUnit, number> = {
  years: 8766,
  months: 730.5,
  weeks: 168,
  days: 24,
  hours: 1,
}
const UNIT_PATTERNS: Record<DurationUnit, RegExp> = {
  years: /^(?:y|yo|yrs?|years?|[周週]?[岁歲]|年)$/,
  months: /^(?:m|mos?|mths?|months?|[个個]?月龄?)$/,
  weeks: /^(?:w|wks?|weeks?|[周週]|个?星期)$/,
  days: /^(?:d|days?|天|日龄?)$/,
  hours: /^(?:h|hrs?|hours?|个?小[时時])$/,
}
const MAX_TEXT_LENGTH = 40
/** More years than this are a calendar year. */
const MAX_YEARS = 130
const MAX_GESTATIONAL_WEEKS = 45
const WEEKS_AND_DAYS =
  /^(\d\d?) ?(w|wks?|weeks?|[周週])? ?(?:\+ ?([0-6])| ([0-6])\/7|(?<=[w周週])([0-6])) ?(d|days?|天|w|wks?|weeks?|[周週])?$/
const PART = /(\d+(?:\.\d+)?) ?([^\d\s,+.半]+)\.?(半)?[\s,+]*/gy

/** The unit that a word such as “yrs” or 个月 stands for. */
export function parseDurationUnit(word: string): DurationUnit | undefined {
  return DURATION_UNITS.find((unit) => UNIT_PATTERNS[unit].test(word.toLowerCase()))
}

export function convertDuration({ hours }: DurationText, unit: DurationUnit): number {
  return roundToPrecision(hours / HOURS_PER_UNIT[unit])
}

function parseWeeksAndDays(text: string): DurationText | undefined {
  const match = WEEKS_AND_DAYS.exec(text)
  if (!match || Number(match[1]) > MAX_GESTATIONAL_WEEKS) return undefined
  const days = 7 * Number(match[1]) + Number(match[3] ?? match[4] ?? match[5])
  const isAmbiguous = !match[2] && !match[6]
  return { hours: 24 * days, unit: 'weeks', isCompound: true, isAmbiguous }
}

export function parseDuration(cell: string): DurationText | undefined {
  if (cell.length > MAX_TEXT_LENGTH) return undefined
  const text = normalizeCellText(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^孕 ?| old$|(?<=\D)[零又]| and(?= )/g, '')
    .replace(/^半(?=\D)/, '0.5')
    .replace('个半', '.5个')
  const weeksAndDays = parseWeeksAndDays(text)
  if (weeksAndDays) return weeksAndDays

  const parts = [...text.matchAll(PART)]
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== text) return undefined
  const units: DurationUnit[] = []
  let hours = 0
  for (const [, amount, word, half] of parts) {
    const unit = parseDurationUnit(word)
    if (!unit || units.some((earlier) => HOURS_PER_UNIT[earlier] <= HOURS_PER_UNIT[unit]))
      return undefined
    units.push(unit)
    hours += (Number(amount) + (half ? 0.5 : 0)) * HOURS_PER_UNIT[unit]
  }
  // 3月5日 and 24年3月5日 are dates.
  if (hours > MAX_YEARS * HOURS_PER_UNIT.years || /\d月\d+日$/.test(text)) return undefined
  const isCompound = parts.length > 1 || text.endsWith('半')
  const isAmbiguous = !isCompound && /^[a-z月日]$/.test(parts[0][2])
  return { hours, unit: units[0], isCompound, isAmbiguous }
}
