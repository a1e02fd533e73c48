// Stata's numeric storage types and date formats.
import type { Cell } from '#core/import/raw-cells'
import { POWERS_OF_TEN } from '#core/numerics/powers-of-ten'
import { MILLISECONDS_PER_DAY } from '#core/table/table'
import type { ByteReader } from './byte-reader'

export interface StorageType {
  byteCount: number
  readCell(reader: ByteReader): Cell
}

/** The system-missing value, then the extended missing values .a to .z. */
const MISSING_CELLS = ['', ...Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => `.${letter}`)]

/** The 27 largest values of an integer type are missing. Before release 113, only the largest. */
export function toIntegerCell(value: number, byteCount: number, hasExtended = true): Cell {
  const distanceFromMax = (-1 >>> (33 - 8 * byteCount)) - value
  if (!hasExtended) return distanceFromMax === 0 ? '' : value
  return distanceFromMax > 26 ? value : MISSING_CELLS[26 - distanceFromMax]
}

/** Missing floating-point values start at `firstMissing`, in steps of 2^-12 of it. */
const toMissingCell = (value: number, firstMissing: number): Cell =>
  MISSING_CELLS[(value / firstMissing - 1) * 4096] ?? ''

/** The shortest decimal that rounds to the same 32-bit float: 0.1, not 0.10000000149. */
export function toShortestDecimal(value: number): number {
  // An integer of the `long` range stays exact, since it may be a code or an identifier.
  if (Math.abs(value) < 2 ** 31)
    for (const scale of POWERS_OF_TEN) {
      const rounded = Math.round(value * scale) / scale
      if (Math.fround(rounded) === value) return rounded
    }
  for (let digitCount = 1; ; digitCount++) {
    const rounded = Number(value.toPrecision(digitCount))
    if (Math.fround(rounded) === value) return rounded
  }
}

/** In the order byte, int, long, float, double. */
export function listNumericTypes(hasExtendedMissing: boolean): StorageType[] {
  const integerTypes = [1, 2, 4].map((byteCount): StorageType => {
    const shift = 32 - 8 * byteCount
    const readCell = (reader: ByteReader): Cell =>
      toIntegerCell(
        (reader.readUnsigned(byteCount) << shift) >> shift,
        byteCount,
        hasExtendedMissing,
      )
    return { byteCount, readCell }
  })
  const readFloat = (reader: ByteReader): Cell => {
    const value = reader.view.getFloat32(reader.skip(4), reader.isLittleEndian)
    const isValue = value < 2 ** 127 && value > -Infinity
    return isValue ? toShortestDecimal(value) : toMissingCell(value, 2 ** 127)
  }
  const readDouble = (reader: ByteReader): Cell => {
    const value = reader.readFloat64()
    return value < 2 ** 1023 && value > -Infinity ? value : toMissingCell(value, 2 ** 1023)
  }
  return [
    ...integerTypes,
    { byteCount: 4, readCell: readFloat },
    { byteCount: 8, readCell: readDouble },
  ]
}

/** Days from 1960-01-01, Stata's epoch, to 1970-01-01. */
const EPOCH_DAYS = 3653
/** The months, counted from January 1960, that began after a leap second. */
const LEAP_SECOND_MONTHS = [
  150, 156, 168, 180, 192, 204, 216, 228, 240, 258, 270, 282, 306, 336, 360, 372, 390, 402, 414,
  432, 450, 468, 552, 588, 630, 666, 684,
]

const convertMonths = (months: number): number =>
  Date.UTC(1960, Math.floor(months)) / MILLISECONDS_PER_DAY
const convertMilliseconds = (value: number): number => value / MILLISECONDS_PER_DAY - EPOCH_DAYS
const LEAP_SECOND_ENDS = LEAP_SECOND_MONTHS.map(
  (months, index) =>
    (convertMonths(months) + EPOCH_DAYS) * MILLISECONDS_PER_DAY + (index + 1) * 1000,
)

/** By the letter after %t. A period becomes its first day; a year (%ty) stays a number. */
const DATE_CONVERTERS: Record<string, (value: number) => number> = {
  c: convertMilliseconds,
  C: (value) =>
    convertMilliseconds(value - 1000 * (LEAP_SECOND_ENDS.findLastIndex((end) => end <= value) + 1)),
  d: (days) => Math.floor(days) - EPOCH_DAYS,
  w(weeks) {
    const years = Math.floor(weeks / 52)
    return convertMonths(12 * years) + 7 * Math.floor(weeks - 52 * years)
  },
  m: convertMonths,
  q: (quarters) => convertMonths(3 * Math.floor(quarters)),
  h: (halfYears) => convertMonths(6 * Math.floor(halfYears)),
}

export function findDateConverter(format: string): ((value: number) => number) | undefined {
  return DATE_CONVERTERS[/^%-?(?:t|(?=d))(.)/.exec(format)?.[1] ?? '']
}
