import { MILLISECONDS_PER_DAY } from '../../table/table'
import { defineFunction, memoize, parseUnambiguousDate, type FormulaFunction } from './expression'

const DAYS_PER_YEAR = 365.25

const toDate = (days: number): Date => new Date(Math.floor(days) * MILLISECONDS_PER_DAY)

function defineInterval(daysPerUnit: number): FormulaFunction {
  const compute = (start: number, end: number): number => (end - start) / daysPerUnit
  return defineFunction(['date', 'date'], 'number', compute)
}

/** The date as the number yyyymmdd. */
function toDateDigits(days: number): number {
  const date = toDate(days)
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate()
}

/** In completed years. One born on 29 February ages on 1 March in other years. */
const age: FormulaFunction = {
  arity: [2, 2],
  compile(call) {
    const getDigits = memoize(toDateDigits)
    const computeAge = (birthDays: number, days: number): number => {
      const difference = getDigits(Math.floor(days)) - getDigits(Math.floor(birthDays))
      return difference < 0 ? NaN : Math.floor(difference / 10_000)
    }
    return defineFunction(['date', 'date'], 'number', computeAge).compile(call)
  },
}

export const DATE_FUNCTIONS = {
  age,
  daysBetween: defineInterval(1),
  monthsBetween: defineInterval(DAYS_PER_YEAR / 12),
  yearsBetween: defineInterval(DAYS_PER_YEAR),
  year: defineFunction(['date'], 'number', (days: number) => toDate(days).getUTCFullYear()),
  month: defineFunction(['date'], 'number', (days: number) => toDate(days).getUTCMonth() + 1),
  date: defineFunction(
    ['text'],
    'date',
    (...parts: string[]) => parseUnambiguousDate(parts.join('-')),
    [1, 3],
  ),
}
