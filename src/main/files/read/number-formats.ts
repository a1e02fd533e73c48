// A workbook's numbers as its user sees them, but at full precision.
import { SSF } from '@e965/xlsx'
import { formatDateText } from '#core/import/date-text'
import type { Cell } from '#core/import/raw-cells'

export type NumberReader = (value: number) => Cell

/** Excel keeps 15 digits and writes zeros for the rest. */
const ROUNDED_FROM = 1e15
/** The serial number of 1 January 10000. */
const MAX_DATE_SERIAL = 2_958_466
/** Under a time-of-day format, a serial number of a year or more is a timestamp. */
const MIN_TIMESTAMP_SERIAL = 366

/** A pattern of the right kind for each built-in format id that changes how a number is read.
 * Ids 27 to 36 and 50 to 58 are East Asian and 67 to 81 Thai; a file stores no pattern for them. */
export const BUILT_IN_FORMATS: Record<number, string> = Object.fromEntries(
  Object.entries({
    '0%': [9, 10, 67, 68],
    'm/d/yy': [
      14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 77,
      81,
    ],
    'h:mm:ss': [18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56, 75, 76, 78, 80],
    '[h]:mm:ss': [46, 79],
  }).flatMap(([pattern, ids]) => ids.map((id) => [id, pattern])),
)

export function formatPercentage(fraction: number): string {
  // A fourth decimal keeps 1.234% from looking like thousands.
  return `${Number((fraction * 100).toPrecision(15))}%`.replace(/(\.\d{3})%/, '$10%')
}

function readGeneralNumber(value: number): Cell {
  return value >= ROUNDED_FROM && value < 1e20 ? value.toExponential(14).toUpperCase() : value
}

function createDateReader(formatCodes: string, is1904: boolean): NumberReader {
  const isTimeOnly = !/[yd]/i.test(formatCodes) && /[hs]/i.test(formatCodes)
  const isDuration = isTimeOnly && formatCodes.includes('[')
  return (serial) => {
    if (serial < 0 || serial >= MAX_DATE_SERIAL) return readGeneralNumber(serial)
    if (isDuration || (isTimeOnly && serial < MIN_TIMESTAMP_SERIAL))
      return SSF.format('[hh]:mm:ss', serial)
    // Excel counts the nonexistent date 29 February 1900.
    return formatDateText(serial - (is1904 ? 24_107 : serial < 60 ? 25_568 : 25_569))
  }
}

function createFiniteNumberReader(format: string, is1904: boolean): NumberReader {
  const formatCodes = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^[\]]*\]/gi, '')
  if (SSF.is_date(format)) return createDateReader(formatCodes, is1904)
  if (formatCodes.includes('%')) return formatPercentage
  if (/^0{2,255}$/.test(format))
    return (value) =>
      Number.isInteger(value) && value >= 0 ? String(value).padStart(format.length, '0') : value
  return readGeneralNumber
}

/** Returns a memoized lookup of the reader for a format pattern. */
export function createNumberReaderLookup(is1904: boolean): (format: string) => NumberReader {
  const readers = new Map<string, NumberReader>()
  return (format) => {
    let reader = readers.get(format)
    if (!reader) {
      const readFinite = createFiniteNumberReader(format, is1904)
      reader = (value) => (Number.isFinite(value) ? readFinite(value) : '#NUM!')
      readers.set(format, reader)
    }
    return reader
  }
}
