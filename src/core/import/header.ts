// Finds where a table starts and how many rows name its columns, from a file's first filled rows.
import { UserError } from '../base/messages'
import { parseNumber } from './number-text'
import type { ImportOptions } from './options'
import {
  MAX_SAMPLED_COLUMNS,
  listNonEmptyTexts,
  isFilled,
  classifyCell,
  getCellText,
  findModalRowLength,
  type Row,
} from './rows'

export interface Header {
  /** The index among the sampled rows of the table's first row. */
  start: number
  rowCount: number
}

/** "Ward: 3" or "科室：". */
const CAPTION = /^\D{1,20}[:：]/
const SENTENCE = /\S \S+ \S+ \S+[.!]$|[。！]$/
const MAX_HEADER_ROWS = 3

/** The structure of the sampled rows that are certainly data. */
interface BodyProfile {
  /** The columns that hold anything, and those of them that hold mostly numbers or dates. */
  usedColumns: number[]
  valueColumns: number[]
  /** How many cells its lines usually have. */
  length: number
}

function describeBody(rows: Row[]): BodyProfile {
  const lowerHalf = rows.slice(Math.floor(rows.length / 2))
  const length = findModalRowLength(rows.slice(-1 - lowerHalf.length))
  const maxWidth = Math.max(...lowerHalf.map(({ cells }) => cells.length))
  // The outcome, whose name identifies a header, is often last.
  const sampledColumns = Array.from({ length: maxWidth }, (_, column) => column).filter(
    (column) => column < MAX_SAMPLED_COLUMNS || column === maxWidth - 1,
  )
  const usedColumns = sampledColumns.filter((column) =>
    lowerHalf.some(({ cells }) => isFilled(cells[column])),
  )
  const valueColumns = usedColumns.filter((column) => {
    const kinds = lowerHalf.map(({ cells }) => classifyCell(cells[column]))
    const countKind = (kind: string): number => kinds.filter((cellKind) => cellKind === kind).length
    return countKind('value') > countKind('word')
  })
  return { usedColumns, valueColumns, length }
}

const countCellsOfKind = (row: Row, columns: number[], kind: string): number =>
  columns.filter((column) => classifyCell(row.cells[column]) === kind).length

function isTitle(
  row: Row,
  next: Row,
  { usedColumns, valueColumns, length }: BodyProfile,
  isSheet: boolean,
): boolean {
  const texts = listNonEmptyTexts(row)
  const isNarrower = texts.length < listNonEmptyTexts(next).length
  const isComment = texts[0].startsWith('#') && row.cells.length !== next.cells.length
  if (isComment || (!isSheet && row.cells.length < Math.min(length, usedColumns.length)))
    return true
  const isFollowedByBlankLine = next.line > row.line + 1 && !texts.join().includes('\n')
  if (isFollowedByBlankLine && isNarrower && countCellsOfKind(next, valueColumns, 'word') > 0)
    return true
  if (texts.length === 1) {
    const namesLastOfTwo =
      usedColumns.length === 2 && !isFilled(row.cells[usedColumns[0]]) && !isNarrower
    return usedColumns.length > 1 && !namesLastOfTwo && classifyCell(texts[0]) === 'word'
  }
  const captionCount = texts.filter((text) => CAPTION.test(text)).length
  if (captionCount >= texts.length / 2 && texts.length < usedColumns.length) return true
  // Details of an export, such as "Printed" and a date, fill few cells.
  return (
    texts.length <= usedColumns.length / 2 && texts.some((text) => classifyCell(text) === 'value')
  )
}

/** The columns in which the row's text occurs again further down, as a level would. */
function findRecurringCells(rows: Row[], index: number, columns: number[]): number[] {
  return columns.filter((column) => {
    const text = getCellText(rows[index].cells[column])
    return (
      text !== '' && rows.slice(index + 1).some(({ cells }) => getCellText(cells[column]) === text)
    )
  })
}

/** Names such as 1, 2, 3 or 2022, 2023. */
function isNumbering(row: Row, valueColumns: number[]): boolean {
  const numbers = valueColumns.map((column) => Number(getCellText(row.cells[column])))
  const areYears = numbers.every((number) => number >= 1900 && number <= 2100)
  const isConsecutive = numbers.every(
    (number, index) => index === 0 || number === numbers[index - 1] + 1,
  )
  return isConsecutive && numbers.length >= (areYears ? 2 : 4)
}

function isData(rows: Row[], index: number, { usedColumns, valueColumns }: BodyProfile): boolean {
  const row = rows[index]
  const textColumns = usedColumns.filter((column) => !valueColumns.includes(column))
  const recurringCount = findRecurringCells(rows, index, textColumns).length
  if (valueColumns.length === 0) {
    // A header that is printed again on each page recurs too, but only ever as a whole.
    const others = rows.filter(
      (other) => listNonEmptyTexts(other).join() !== listNonEmptyTexts(row).join(),
    )
    return (
      findRecurringCells([row, ...others.slice(index)], 0, textColumns).length >
      textColumns.length / 2
    )
  }

  const [valueCount, wordCount] = [
    countCellsOfKind(row, valueColumns, 'value'),
    countCellsOfKind(row, valueColumns, 'word'),
  ]
  if (valueCount === 0 || isNumbering(row, valueColumns)) return false
  if (wordCount > 0) return valueCount > wordCount && recurringCount > 0
  // Above a categorical column, a text that does not recur is the column name.
  const below = rows.slice(index + 1)
  const isCategorical = (column: number): boolean =>
    new Set(below.map(({ cells }) => getCellText(cells[column]))).size <= below.length / 2
  return (
    recurringCount > 0 ||
    !textColumns.some((column) => isFilled(row.cells[column]) && isCategorical(column))
  )
}

/** Whether the row under a header row names columns too, or gives their units. */
function isHeaderContinuation(
  rows: Row[],
  index: number,
  { usedColumns, valueColumns }: BodyProfile,
): boolean {
  if (index >= rows.length - 1) return false
  const [above, row] = [rows[index - 1], rows[index]]
  const textColumns = usedColumns.filter((column) => !valueColumns.includes(column))
  if (
    countCellsOfKind(row, valueColumns, 'value') > 0 ||
    findRecurringCells(rows, index, textColumns).length > 0
  )
    return false
  const wordCount = countCellsOfKind(row, valueColumns, 'word')
  const fillsEmptyHeaderCells = usedColumns.some(
    (column) => !isFilled(above.cells[column]) && isFilled(row.cells[column]),
  )
  if (valueColumns.length === 0)
    return fillsEmptyHeaderCells && isFilled(above.cells[usedColumns[0]])
  // An identifier such as P1, or a lone "about 60", marks a patient.
  const hasDigits = (column: number): boolean => /\d/.test(getCellText(row.cells[column]))
  if (!fillsEmptyHeaderCells && (wordCount === 1 ? usedColumns : textColumns).some(hasDigits))
    return false
  const isOnlyDashes = listNonEmptyTexts(row).every((text) => /^-+$/.test(text))
  return (
    wordCount >= 2 ||
    (wordCount === 1 &&
      (fillsEmptyHeaderCells || countCellsOfKind(row, textColumns, 'word') === 0)) ||
    isOnlyDashes
  )
}

/** Whether the row has a different word for each column, as a row of names does. */
function namesEveryColumn(row: Row, { usedColumns, valueColumns }: BodyProfile): boolean {
  const texts = new Set(usedColumns.map((column) => getCellText(row.cells[column])))
  return (
    valueColumns.length >= 2 &&
    countCellsOfKind(row, valueColumns, 'word') === valueColumns.length &&
    !texts.has('') &&
    texts.size === usedColumns.length
  )
}

/** Whether the row gives units, such as kg or (mmol/L). */
function hasUnits(row: Row): boolean {
  return listNonEmptyTexts(row).some((text) => parseNumber(`1 ${text.replace(/[()（）[\]]/g, '')}`))
}

/** The index of the header below rows of numbers or full-width remarks at `start`, or `start`. */
function skipPreamble(rows: Row[], start: number, body: BodyProfile): number {
  const hasValues = (row: Row): boolean => countCellsOfKind(row, body.valueColumns, 'value') > 0
  let first = start
  while (first < Math.min(rows.length / 2, start + MAX_HEADER_ROWS) && hasValues(rows[first]))
    first++
  if (first > start) {
    // Under a header with some numbers for names, or among patients, a row of words is no header.
    const isAboveNames =
      first < rows.length - 1 &&
      namesEveryColumn(rows[first], body) &&
      rows.slice(start, first).every((row) => !countCellsOfKind(row, body.usedColumns, 'word'))
    if (!isAboveNames) return start
  }
  const end = rows.findIndex((row, index) => index > first && hasValues(row))
  if (end - first < 2) return first
  const nameIndex = end - (hasUnits(rows[end - 1]) ? 2 : 1)
  const { usedColumns } = body
  if (!namesEveryColumn(rows[nameIndex], body)) return first
  // Patients whose measurements are all words have levels that recur.
  if (findRecurringCells(rows, nameIndex, usedColumns).length > usedColumns.length / 2) return first
  const hasSentence = rows
    .slice(first, nameIndex)
    .some((row) => listNonEmptyTexts(row).some((text) => SENTENCE.test(text)))
  return end - first > MAX_HEADER_ROWS || hasSentence ? Math.max(first, nameIndex) : first
}

export function findHeader(
  rows: Row[],
  { headerRow, headerRows }: ImportOptions,
  isSheet: boolean,
): Header {
  const headerIndex = headerRow === undefined ? 0 : rows.findIndex(({ line }) => line >= headerRow)
  if (headerIndex < 0) throw new UserError('files.errors.headerBeyondEnd', { line: headerRow ?? 0 })
  const body = describeBody(rows.slice(headerIndex))

  let start = headerIndex
  if (headerRow === undefined) {
    while (start < rows.length - 1 && isTitle(rows[start], rows[start + 1], body, isSheet)) start++
    start = skipPreamble(rows, start, body)
    // With no header row below them, the skipped rows belong to the table.
    if (start > 0 && isData(rows, start, body)) {
      const end = start
      const isAdjacentToPreviousRow = (index: number): boolean =>
        index > 0 &&
        rows[index - 1].line === rows[index].line - 1 &&
        !/^# /.test(getCellText(rows[index - 1].cells[0]))
      while (isAdjacentToPreviousRow(start) && (start === end || isData(rows, start, body))) start--
    }
  }
  if (headerRows !== undefined) return { start, rowCount: headerRows }
  if (headerRow === undefined && rows.length > 1 && isData(rows, start, body))
    return { start, rowCount: 0 }
  let rowCount = 1
  while (rowCount < MAX_HEADER_ROWS && isHeaderContinuation(rows, start + rowCount, body))
    rowCount++
  return { start, rowCount }
}
