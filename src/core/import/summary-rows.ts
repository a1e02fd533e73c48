// Finds rows at the end of a table whose numbers are statistics of the rows above them.
import { createMessage } from '../base/messages'
import type { ImportNote } from './imported'
import type { NamedColumn } from './interpret-table'
import { isMissingCode, isPlaceholder } from './missing-codes'
import { formatExamples } from './notes'
import type { Cell } from './raw-cells'
import type { RawTable } from './raw-table'

const MAX_SUMMARY_ROWS = 8
const MAX_TESTED_COLUMNS = 16
const MIN_BODY_ROWS = 3
/** Without a label, in fewer rows a patient's values can equal a statistic by chance. */
const MIN_UNLABELLED_BODY_ROWS = 10
/** In a column with fewer distinct values, many patients have the minimum or the median. */
const MIN_DISTINCT_VALUES = 8
const MAX_SAMPLED_ROWS = 200

/** `derived` is a sum, count, mean or SD that no patient has; `observed` is one that some may have. */
type Match = 'derived' | 'min' | 'max' | 'observed' | 'trivial' | 'none'

/** Returns the matches of a row's numbers, or undefined if they are a patient's. */
type RowClassifier = (row: number, bodyCount: number, isLabelled: boolean) => Match[] | undefined

/** The non-missing numbers of a column above the rows under test. */
interface Body {
  values: Float64Array
  min: number
  max: number
  total: number
  /** The sum of squared deviations from the mean. */
  squares: number
}

/** Describes `values` by Welford's update of `head`, which describes their first few. */
function extendBody(head: Body, values: Float64Array): Body {
  let { min, max, total, squares } = head
  for (let index = head.values.length; index < values.length; index++) {
    const value = values[index]
    if (value < min) min = value
    if (value > max) max = value
    const difference = index > 0 ? value - total / index : 0
    squares += (difference * difference * index) / (index + 1)
    total += value
  }
  return { values, min, max, total, squares }
}

function matchStatistic(value: number, body: Body, isLabelled: boolean): Match {
  const { values, min, max, total, squares } = body
  const count = values.length
  const deviation = Math.sqrt(squares / count)
  const decimals = String(value).split('.')[1]?.length ?? 0
  const tolerance = Math.max(0.5 * 10 ** -decimals, 1e-9 * Math.abs(value))
  const isEqual = (statistic: number): boolean => Math.abs(statistic - value) <= tolerance
  const isVaried = new Set(values.subarray(0, MAX_SAMPLED_ROWS)).size >= MIN_DISTINCT_VALUES
  const isSumOrCount = isEqual(total) || value === count
  // The last row number of 1, 2, 3 … is not a count.
  if (isSumOrCount && (value > max + 1 || value < min - 1)) return 'derived'
  if (value === min || value === max) return isVaried ? (value === min ? 'min' : 'max') : 'trivial'
  const sampleDeviation = deviation * Math.sqrt(count / (count - 1))
  if ([total / count, deviation, sampleDeviation].some(isEqual))
    return tolerance < deviation / 100 && !values.includes(value) ? 'derived' : 'observed'
  if (isSumOrCount) return 'trivial'
  if (!isLabelled) return 'none'
  let [belowCount, aboveCount] = [0, 0]
  for (let row = 0; row < count; row++) {
    if (values[row] < value - tolerance) belowCount++
    else if (values[row] > value + tolerance) aboveCount++
  }
  const isMedian = 2 * Math.max(belowCount, aboveCount) <= count
  return isMedian ? (isVaried ? 'observed' : 'trivial') : 'none'
}

/** Whether `cell` is a word unlike the numbers, coded identifiers or levels `above` it. */
function isLabel(cell: Cell, above: Cell[]): boolean {
  if (typeof cell === 'number' || !/^\D*\p{L}\D*$/u.test(cell) || above.includes(cell)) return false
  return !isMissingCode(cell) && !isPlaceholder(cell)
}

function createRowClassifier(rawTable: RawTable, fileIndices: number[]): RowClassifier {
  const columns = new Map<number, { numbers: Float64Array; head: Body }>()
  const readColumn = (fileIndex: number): { numbers: Float64Array; head: Body } => {
    const numbers = rawTable.copyNumbers(fileIndex)
    const empty = {
      values: new Float64Array(),
      min: Infinity,
      max: -Infinity,
      total: 0,
      squares: 0,
    }
    const headLength = Math.max(0, numbers.length - MAX_SUMMARY_ROWS)
    return { numbers, head: extendBody(empty, numbers.subarray(0, headLength)) }
  }
  const getBody = (fileIndex: number, bodyCount: number): Body => {
    const { numbers, head } = columns.get(fileIndex) ?? readColumn(fileIndex)
    columns.set(fileIndex, { numbers, head })
    let count = numbers.length
    for (let row = bodyCount; row < rawTable.rowCount; row++)
      if (typeof rawTable.getCell(row, fileIndex) === 'number') count--
    return extendBody(head, numbers.subarray(0, count))
  }
  return (row, bodyCount, isLabelled) => {
    const numbered = fileIndices.filter((index) => typeof rawTable.getCell(row, index) === 'number')
    // One cell in five may hold something else, such as a range that was not extended.
    let allowedMismatches = Math.floor(numbered.length / 5)
    const matches: Match[] = []
    for (const fileIndex of numbered) {
      const body = getBody(fileIndex, bodyCount)
      if (body.values.length < MIN_BODY_ROWS) continue
      matches.push(matchStatistic(rawTable.getCell(row, fileIndex) as number, body, isLabelled))
      if (matches.at(-1) === 'none' && allowedMismatches-- === 0) return undefined
    }
    return matches
  }
}

/** Removes such rows from `rawTable`, and returns the note that says so. */
export function removeSummaryRows(rawTable: RawTable, namedColumns: NamedColumn[]): ImportNote[] {
  const { rowCount } = rawTable
  const fileIndices = namedColumns.slice(0, MAX_TESTED_COLUMNS).map(({ fileIndex }) => fileIndex)
  const classifyRow = createRowClassifier(rawTable, fileIndices)
  const listCells = (row: number): Cell[] =>
    fileIndices.map((index) => rawTable.getCell(row, index))

  function areSummaries(bodyCount: number): boolean {
    const sample = Array.from({ length: Math.min(bodyCount, MAX_SAMPLED_ROWS) }, (_, row) =>
      listCells(row),
    )
    const rows: { matches: Match[]; labels: ('sure' | 'name')[] }[] = []
    for (let row = bodyCount; row < rowCount; row++) {
      const labels: ('sure' | 'name')[] = []
      for (const [index, cell] of listCells(row).entries()) {
        const above = sample.map((cells) => cells[index])
        if (isLabel(cell, above))
          labels.push(above.some((other) => /^\D+$/.test(String(other))) ? 'name' : 'sure')
        // A level, a date or an identifier belongs to a patient.
        else if (typeof cell === 'string' && /[\p{L}\d]/u.test(cell) && !isMissingCode(cell))
          return false
      }
      const matches = classifyRow(row, bodyCount, labels.length > 0)
      if (!matches) return false
      rows.push({ matches, labels })
    }
    const count = (matches: Match[], ...kinds: Match[]): number =>
      matches.filter((match) => kinds.includes(match)).length
    const isLong = bodyCount >= MIN_UNLABELLED_BODY_ROWS
    const hasExtremes = (['min', 'max'] as const).every((kind) =>
      rows.some(({ matches }) => count(matches, kind) >= 2),
    )
    return rows.every(({ matches, labels }) => {
      const derivedCount = count(matches, 'derived')
      const informativeCount = matches.length - count(matches, 'trivial', 'none')
      if (labels.includes('sure')) return informativeCount >= 1
      if (labels.length > 0 && derivedCount >= 1 && informativeCount >= (isLong ? 1 : 2))
        return true
      const isExtreme = hasExtremes && Math.max(count(matches, 'min'), count(matches, 'max')) >= 2
      return isLong && (derivedCount >= 2 || isExtreme)
    })
  }

  for (let count = Math.min(MAX_SUMMARY_ROWS, rowCount - MIN_BODY_ROWS); count > 0; count--) {
    if (!areSummaries(rowCount - count)) continue
    const texts = Array.from({ length: count }, (_, index) =>
      listCells(rowCount - count + index)
        .join(' ')
        .trim(),
    )
    rawTable.removeLastRows(count)
    const values = { count, examples: formatExamples(texts) }
    const note = createMessage('checks.notes.summaryRows', values)
    return [{ ...note, reverse: { keepSummaryRows: true } }]
  }
  return []
}
