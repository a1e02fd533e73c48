// One cell as a date, under each order of day, month and year. The order is chosen per column.
import { normalizeChineseDate } from './chinese-date'
import type { DateOrder } from './options'
import { toHalfWidth, normalizeCellText } from './text-normalization'
import { MILLISECONDS_PER_DAY } from '../table/table'

export interface DateText {
  /** Days since 1970-01-01 (UTC); NaN under an order with which the text is not a date. */
  days: Record<DateOrder, number>
  hasShortYear: boolean
}

const SERIAL_OF_1970 = 25_569
const MAX_TEXT_LENGTH = 64
const MONTHS =
  'january february march april may june july august september october november december'.split(' ')
const TIME =
  /(?:[t\s:]|(?<=[日号]))\s*(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:z|utc|([+-])(\d\d):?(\d\d)?)?$/
const COMPACT_TIME = /^(\d{8})[t ](\d\d)(\d\d)(\d\d)$/
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日号]?$|^(\d{4})(\d\d)(\d\d)$/
const DIGITS_ONLY = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9}|\d\d?月)[-/., ]*(\d{4}|\d\d)$/
const NAME_THEN_DAY = /^([a-z]{3,9})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/

function toEpochDays(yearText: string, month: number, day: number): number {
  const parsedYear = Number(yearText)
  // The same pivot as Excel's.
  const year = yearText.length === 2 ? parsedYear + (parsedYear < 30 ? 2000 : 1900) : parsedYear
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists && year >= 1850 && year < 2200 ? date.getTime() / MILLISECONDS_PER_DAY : NaN
}

function parseMonthName(name: string): number {
  return parseInt(name) || MONTHS.findIndex((month) => month.startsWith(name)) + 1
}

function parseDayFraction(time: RegExpExecArray): number {
  const [, hours, minutes, seconds = 0, meridiem, sign, ...offset] = time
  if (+hours > 24 || +minutes > 59 || +seconds >= 61) return NaN
  const hour = meridiem ? (+hours % 12) + (meridiem === 'pm' ? 12 : 0) : +hours
  const offsetMinutes = sign ? Number(sign + 1) * (60 * +offset[0] + +(offset[1] ?? 0)) : 0
  return (3600 * hour + 60 * (+minutes - offsetMinutes) + +seconds) / 86_400
}

/** An unambiguous format, as year, month and day. */
function splitDateParts(text: string): [string, number, number] | undefined {
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean)
  if (yearFirst) return [yearFirst[0], +yearFirst[1], +yearFirst[2]]
  const dayFirst = DAY_THEN_NAME.exec(text)
  if (dayFirst) return [dayFirst[3], parseMonthName(dayFirst[2]), +dayFirst[1]]
  const monthFirst = NAME_THEN_DAY.exec(text)
  return monthFirst ? [monthFirst[3], parseMonthName(monthFirst[1]), +monthFirst[2]] : undefined
}

export function parseDate(cell: string): DateText | undefined {
  const written = toHalfWidth(normalizeCellText(cell)).toLowerCase()
  if (written.length < 6 || written.length > MAX_TEXT_LENGTH) return undefined
  const normalized = normalizeChineseDate(written).replace(COMPACT_TIME, '$1 $2:$3:$4')
  const time = TIME.exec(normalized)
  const text = time ? normalized.slice(0, time.index).replace(/[, ]+$/, '') : normalized
  const fraction = time ? parseDayFraction(time) : 0

  const unambiguousParts = splitDateParts(text)
  if (unambiguousParts) {
    const days = toEpochDays(...unambiguousParts) + fraction
    if (Number.isNaN(days)) return undefined
    return {
      days: { dmy: days, mdy: days, ymd: days },
      hasShortYear: unambiguousParts[0].length === 2,
    }
  }
  const parts = DIGITS_ONLY.exec(text)
  if (!parts) return undefined
  const [, first, , second, last] = parts
  const days = {
    dmy: toEpochDays(last, +second, +first) + fraction,
    mdy: toEpochDays(last, +first, +second) + fraction,
    ymd: last.length === 2 ? toEpochDays(first, +second, +last) + fraction : NaN,
  }
  if (Object.values(days).every(Number.isNaN)) return undefined
  return { days, hasShortYear: last.length === 2 }
}

/** A date written as the number 20240131, 202401311430 or 20240131143005. */
export function parseCompactDate(value: number): number {
  if (Number.isInteger(value) && value >= 1e11 && value < 1e14) {
    const digits = value < 1e12 ? value * 100 : value
    const [hours, minutes, seconds] = [1e4, 100, 1].map((unit) => Math.floor(digits / unit) % 100)
    if (hours > 23 || minutes > 59 || seconds > 59) return NaN
    const fraction = (3600 * hours + 60 * minutes + seconds) / 86_400
    return parseCompactDate(Math.floor(digits / 1e6)) + fraction
  }
  if (!Number.isInteger(value) || value < 1e7 || value >= 1e8) return NaN
  return toEpochDays(String(Math.floor(value / 1e4)), Math.floor(value / 100) % 100, value % 100)
}

/** A date written as a spreadsheet's day count. Smaller numbers are more probably years or codes. */
export function parseSerialDate(value: number): number {
  return value >= 3000 && value < 73_051 ? value - SERIAL_OF_1970 : NaN
}

/** 2024-01-31, with the time of day if there is one. */
export function formatDateText(days: number): string {
  const timestamp = new Date(Math.round(days * 86_400) * 1000).toISOString()
  return timestamp.slice(0, 19).replace('T00:00:00', '').replace('T', ' ')
}
