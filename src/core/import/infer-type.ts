// Infers a column type from all its cells. An ambiguous column keeps its text.
import { sum } from '../numerics/vectors'
import { parseCompactDate, parseDate, parseSerialDate } from './date-text'
import { parseIdentifierName } from './identifier-names'
import { isPlaceholder } from './missing-codes'
import { parseNumber } from './number-text'
import type { ParsedNumbers } from './numbers'
import { toHalfWidth, normalizeCellText } from './text-normalization'
import { BLANK, TYPED, WORD, type RawColumn } from './raw-cells'

const DATE_NAME = /(?<![a-z])(?:date|dob|admitted|discharged)(?![a-z])|datum|日期|[入出]院时间/i
const LEADING_ZERO = /^0\d+$/
/** More digits than a measurement has: an identity card or an insurance number. */
const LONG_DIGITS = /^\d{15,}x?$/i
/** An identifier that a spreadsheet has cut down to its first digits. */
export const ROUNDED_DIGITS = /^\d[.,]\d+E\+1\d$/
const LETTERS_THEN_DIGITS = /^[a-z]{1,6}[-_]?\d/i
/** A range, ratio, list or grade: 40-60, 1:80, 1,2,3, 2+, 3a, (5). */
const DIGITS_WITH_SIGNS = /\d ?[-~_/:,;、+]|\d[a-z]$|^\(\d/i
/** Above this many distinct values, a column is not assumed categorical. */
const MAX_CATEGORY_COUNT = 20
/** What a spreadsheet makes of 1-5 or 5.1: 5-Jan, Jan-05. */
const DAY_AND_MONTH =
  /^(?=.*\d)(?:\d\d?-)?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:-\d\d)?$/i
/** Dates are strays if there is at most this many of them for each number. */
const MAX_STRAY_DATE_RATIO = 0.25
const MAX_PERIOD_DAYS = 15 * 365
const MAX_LEVELS = 1000

const isDateName = (name: string): boolean =>
  DATE_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))

/** A fast pre-check: whether `minProportion` of the cells with the first 500 words match. */
function matchesMostWords(
  rawColumn: RawColumn,
  matches: (word: string) => unknown,
  minProportion: number,
): boolean {
  const { counts } = rawColumn
  const sampleSize = Math.min(counts.length, 500)
  let [matchCount, testedCount] = [0, 0]
  for (let index = 0; index < sampleSize; index++) {
    if (isPlaceholder(rawColumn.words[index])) continue
    testedCount += counts[index]
    if (matches(rawColumn.words[index])) matchCount += counts[index]
  }
  return matchCount > 0 && matchCount >= minProportion * testedCount
}

/** Whether there are plain numbers, and all pass the test. */
function areAllPlainNumbers(
  { values, shapes }: RawColumn,
  test: (value: number) => boolean,
): boolean {
  let hasAny = false
  for (let row = 0; row < shapes.length; row++) {
    if (shapes[row] >= BLANK) continue
    if (!test(values[row])) return false
    hasAny = true
  }
  return hasAny
}

function hasPlainNumbers({ shapes }: RawColumn): boolean {
  for (let row = 0; row < shapes.length; row++) if (shapes[row] <= TYPED) return true
  return false
}

/** 202401310007 is a date and a counter, not a time, if no value of its column is past 06:00. */
function isDatedSerial(rawColumn: RawColumn, name: string): boolean {
  const isIdentifier = parseIdentifierName(name) !== null
  return areAllPlainNumbers(rawColumn, (value) => {
    const dayFraction = parseCompactDate(value) - Math.floor(parseCompactDate(value))
    return value >= 1e11 && (isIdentifier || (dayFraction > 0 && dayFraction < 0.25))
  })
}

export function isPossibleDateColumn(rawColumn: RawColumn, name: string): boolean {
  if (matchesMostWords(rawColumn, parseDate, 0.5)) return true
  const isSerial = (value: number): boolean => value >= 7000 && value < 55_000
  return (
    (areAllPlainNumbers(rawColumn, (value) => parseCompactDate(value) > -25_567) &&
      !isDatedSerial(rawColumn, name)) ||
    (isDateName(name) && areAllPlainNumbers(rawColumn, isSerial))
  )
}

/** Whether a few dates were typed among numbers that cannot be day counts of the same period. */
export function hasStrayDates(rawColumn: RawColumn, name: string): boolean {
  const { values, shapes, words, counts } = rawColumn
  if (words.length === 0 || isDateName(name)) return false
  const numbers = values.filter((_, row) => shapes[row] < BLANK)
  if (sum(counts) > MAX_STRAY_DATE_RATIO * numbers.length) return false
  const day = words
    .flatMap((word) => Object.values(parseDate(word)?.days ?? {}))
    .find(Number.isFinite)
  const samePeriod = numbers.filter(
    (value) =>
      parseCompactDate(value) > -25_567 ||
      Math.abs(parseSerialDate(value) - (day ?? NaN)) <= MAX_PERIOD_DAYS,
  )
  return samePeriod.length < 0.9 * numbers.length
}

export function isPossibleNumericColumn(rawColumn: RawColumn): boolean {
  return hasPlainNumbers(rawColumn) || matchesMostWords(rawColumn, parseNumber, 0.3)
}

/** Amounts repeat, and are either zero-inflated or only occasionally padded, as in 05. */
function isPaddedAmount({ values, shapes, words }: RawColumn): boolean {
  if (words.length > shapes.length / 2) return false
  const texts = words.map((word) => toHalfWidth(normalizeCellText(word)))
  const counts = new Map<number, number>()
  let [filledCount, paddedCount, maxPaddedLength] = [0, 0, 0]
  shapes.forEach((shape, row) => {
    if (shape === BLANK) return
    const text = shape === WORD ? texts[values[row]] : ''
    const value = shape === WORD ? Number(text) : values[row]
    counts.set(value, (counts.get(value) ?? 0) + 1)
    filledCount++
    if (!LEADING_ZERO.test(text)) return
    paddedCount++
    maxPaddedLength = Math.max(maxPaddedLength, text.length)
  })
  if (counts.size > filledCount / 2) return false
  const zeroCount = counts.get(0) ?? 0
  const isZeroInflated =
    counts.size > MAX_CATEGORY_COUNT && zeroCount > (5 * filledCount) / counts.size
  return isZeroInflated || (maxPaddedLength === 2 && paddedCount < filledCount / 10)
}

/** Whether the column's numbers are identifiers rather than measurements. */
export function hasIdentifierValues(rawColumn: RawColumn): boolean {
  const { counts } = rawColumn
  const texts = rawColumn.words
    .filter((_, index) => counts[index] > 0)
    .map((word) => toHalfWidth(normalizeCellText(word)))
  const hasPattern = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text))
  if (hasPattern(LONG_DIGITS)) return true
  const hasFractions = (): boolean =>
    rawColumn.shapes.some(
      (shape, row) => shape <= TYPED && !Number.isInteger(rawColumn.values[row]),
    )
  if (hasPattern(ROUNDED_DIGITS)) return !hasFractions()
  if (hasPattern(LEADING_ZERO)) return !hasFractions() && !isPaddedAmount(rawColumn)
  // Telephone and card numbers: eleven digits or more, and all of one length.
  let length = 0
  return areAllPlainNumbers(rawColumn, (value) => {
    if (value < 1e10 || !Number.isInteger(value)) return false
    length ||= String(value).length
    return String(value).length === length
  })
}

/** Whether the unparsed cells are rare enough among measurements to be read as missing. */
export function hasMeasurementValues(
  { values, shapes }: RawColumn,
  { unreadable, parsed }: ParsedNumbers,
  allowsStrayDates: boolean,
): boolean {
  if (unreadable.size === 0 && !parsed.some((number) => number?.isLimit)) return true
  const unparsed = [...unreadable].filter(([text]) => !isPlaceholder(text))
  const distinct = new Set<number>()
  let [numberCount, limitCount] = [0, 0]
  let [areIntegers, areGrades, areLarge] = [true, true, true]
  for (let row = 0; row < shapes.length; row++) {
    const number = shapes[row] === WORD ? parsed[values[row]] : undefined
    if (shapes[row] === BLANK || (shapes[row] === WORD && !number)) continue
    const value = number ? number.value['.'] || number.value[','] || 0 : values[row]
    numberCount++
    if (number?.isLimit) limitCount++
    else if (distinct.size < MAX_CATEGORY_COUNT) distinct.add(value)
    areIntegers &&= Number.isInteger(value)
    areGrades &&= areIntegers && value >= 0 && value <= 5
    areLarge &&= value >= 1000
  }
  // "<5", "5" and ">5" are bands, which would all be read as 5.
  if (numberCount === 0 || (limitCount > 0 && distinct.size <= 1)) return false
  if (unparsed.length === 0) return true
  if (areGrades) return false

  const countCells = (entries: typeof unparsed): number =>
    entries.reduce((sum, [, n]) => sum + n, 0)
  const codes = unparsed.filter(([rawText]) => {
    const text = toHalfWidth(normalizeCellText(rawText))
    if (allowsStrayDates && (parseDate(text) || DAY_AND_MONTH.test(text))) return false
    return LETTERS_THEN_DIGITS.test(text) || DIGITS_WITH_SIGNS.test(text) || parseNumber(text)?.unit
  })
  if (codes.length >= 3 && countCells(codes) > 0.02 * numberCount) return false
  const hasCodedIdentifier = codes.some(([text]) => areLarge || LETTERS_THEN_DIGITS.test(text))
  if (areIntegers && hasCodedIdentifier) return false
  return (
    countCells(unparsed) <=
    (distinct.size >= MAX_CATEGORY_COUNT && unparsed.length < MAX_CATEGORY_COUNT ? 1 : 1 / 3) *
      numberCount
  )
}

/** Names, identifiers and remarks rarely repeat; categories do. */
export function isFreeText(
  levels: string[],
  cells: Float64Array,
  containsDigits: boolean,
): boolean {
  let filledCount = 0
  for (let row = 0; row < cells.length; row++) if (cells[row] >= 0) filledCount++
  if (filledCount === 0 || levels.length > MAX_LEVELS) return true
  if (containsDigits) return levels.length > MAX_CATEGORY_COUNT || levels.length > filledCount / 2
  return levels.length > MAX_CATEGORY_COUNT
    ? levels.length > filledCount / 2
    : levels.length === filledCount && filledCount >= 5
}
