// The times at which a time-to-event outcome is predicted.

export const TIME_UNITS = ['days', 'weeks', 'months', 'years'] as const
export type TimeUnit = (typeof TIME_UNITS)[number]

export const DAYS_PER_UNIT: Record<TimeUnit, number> = {
  days: 1,
  weeks: 7,
  months: 365.25 / 12,
  years: 365.25,
}

export const MAX_HORIZONS = 5
const CURVE_STEP_COUNT = 20

interface HorizonTimes {
  time: number | number[]
}

/** The primary horizon first. */
export function listHorizons({ time }: HorizonTimes): number[] {
  return [...new Set([time].flat())]
}

export function getPrimaryHorizon(horizon: HorizonTimes): number {
  return listHorizons(horizon)[0]
}

/** Ascending. They depend on no row, so a saved curve reveals no patient's time. */
export function listCurveTimes(horizons: number[]): number[] {
  const step = Math.max(...horizons) / CURVE_STEP_COUNT
  const steps = Array.from({ length: CURVE_STEP_COUNT }, (_, index) => (index + 1) * step).filter(
    (time) => horizons.every((horizon) => Math.abs(time - horizon) > step / 4),
  )
  return [...steps, ...horizons].sort((a, b) => a - b)
}

/** Undefined unless `time` is a whole number of years, of 365 to 365.25 days or 52 weeks each. */
export function toWholeYears(time: number, unit: TimeUnit): number | undefined {
  const days = time * DAYS_PER_UNIT[unit]
  const years = Math.round(days / DAYS_PER_UNIT.years)
  const daysPerYear = unit === 'weeks' ? 364 : 365
  const isWhole = days >= years * daysPerYear && days <= Math.ceil(years * DAYS_PER_UNIT.years)
  return years > 0 && isWhole ? years : undefined
}

/** The columns that give the follow-up time. */
export function listFollowUpColumns(
  horizon?: { followUp: string; start?: string } | null,
): string[] {
  return [horizon?.start, horizon?.followUp].filter((name) => name !== undefined)
}
