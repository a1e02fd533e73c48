// Number and time formatting for screen and print. Undefined values render as a dash.
import { getLanguageTag, t } from './i18n'
import { toWholeYears, type TimeUnit } from '#core/table/horizons'

type Value = number | null | undefined
export type Formatter = (value: Value) => string
export interface Estimate {
  value: Value
  low?: Value
  high?: Value
}

const MAX_DECIMALS = 10
const UNDEFINED_TEXT = '–'
const formats = new Map<string, Intl.NumberFormat>()

export function isDefined(value: Value): value is number {
  return typeof value === 'number' && !Number.isNaN(value)
}

/** Both languages use the `en` number format. Formatters are slow to create, so are cached. */
function formatWithOptions(value: Value, options: Intl.NumberFormatOptions): string {
  if (!isDefined(value)) return UNDEFINED_TEXT
  const key = JSON.stringify(options)
  const format =
    formats.get(key) ?? new Intl.NumberFormat('en', { signDisplay: 'negative', ...options })
  formats.set(key, format)
  return format.format(value).replace('-', '−')
}

/** A fixed number of decimals, for measures that line up in a column: 0.970. */
export function formatDecimal(value: Value, decimals = 3): string {
  return formatWithOptions(value, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })
}

/** A quantity of any size, to four significant digits, never rounding whole digits: 12,345. */
export function formatNumber(value: Value): string {
  const magnitude = Math.abs(value ?? 0)
  if (magnitude !== 0 && (magnitude < 1e-4 || magnitude >= 1e12))
    return formatWithOptions(value, { notation: 'scientific', maximumSignificantDigits: 3 })
  return formatWithOptions(
    value,
    magnitude >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 },
  )
}

/** Formats a proportion as a percentage. Values near 0 or 1 never round to 0% or 100%. */
export function formatPercent(value: Value, decimals = 1): string {
  if (!isDefined(value)) return UNDEFINED_TEXT
  const toPercentText = (proportion: number): string =>
    `${formatDecimal(100 * proportion, decimals)}%`
  const step = 10 ** -(decimals + 2)
  if (value > 0 && toPercentText(value) === toPercentText(0)) return `<${toPercentText(step)}`
  if (value < 1 && toPercentText(value) === toPercentText(1)) return `>${toPercentText(1 - step)}`
  return toPercentText(value)
}

export function formatWholePercent(value: Value): string {
  return formatPercent(value, 0)
}

/** Formats a user-entered or axis-tick proportion without trailing zeros: 12.5%. */
export function formatProportion(proportion: number): string {
  return `${formatNumber(100 * proportion)}%`
}

export function formatPValue(value: Value): string {
  return isDefined(value) && value < 0.001 ? '<0.001' : formatDecimal(value)
}

export function formatInterval(low: Value, high: Value, format: Formatter = formatDecimal): string {
  if (!isDefined(low) || !isDefined(high)) return UNDEFINED_TEXT
  return t('shell.format.interval', { low: format(low), high: format(high) })
}

/** A value and its interval, if it has one: 0.970 (0.951 to 0.984). */
export function formatEstimate(estimate: Estimate, format: Formatter = formatDecimal): string {
  const { value, low, high } = estimate
  if (![value, low, high].every(isDefined)) return format(value)
  const interval = formatInterval(low, high, format)
  return t('shell.format.estimate', { value: format(value), interval })
}

/** Formats a timestamp (milliseconds or ISO string) in the local time zone. */
export function formatDate(timestamp: number | string): string {
  return new Date(timestamp).toLocaleString(getLanguageTag(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
}

/** A horizon or follow-up time, in years where it is a whole number of them: 1,826 days is 5 years. */
export function formatFollowUpTime(time: number, unit?: TimeUnit): string {
  if (!unit) return formatNumber(time)
  const years = toWholeYears(time, unit)
  const [shownTime, shownUnit] = years ? [years, 'years' as const] : [time, unit]
  return shownTime === 1
    ? t(`shell.format.oneUnit.${shownUnit}`)
    : t(`shell.format.time.${shownUnit}`, { time: formatNumber(shownTime) })
}

export function formatDuration(seconds: Value): string {
  if (!isDefined(seconds)) return UNDEFINED_TEXT
  const roundedSeconds = Math.round(seconds)
  if (roundedSeconds < 10)
    return t('shell.format.seconds', {
      seconds: seconds < 0.05 ? '<0.1' : formatDecimal(seconds, 1),
    })
  if (roundedSeconds < 60) return t('shell.format.seconds', { seconds: roundedSeconds })
  const minutes = Math.floor(roundedSeconds / 60)
  if (minutes < 60) return t('shell.format.minutes', { minutes, seconds: roundedSeconds % 60 })
  return t('shell.format.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })
}

/** Formats to the decimal that gives a standard deviation of `spread` three significant digits. */
export function createSpreadFormatter(spread: number): Formatter {
  const decimals = Math.min(MAX_DECIMALS, Math.max(0, 2 - Math.floor(Math.log10(spread || 1))))
  return (value) => formatDecimal(value, decimals)
}
