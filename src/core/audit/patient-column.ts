// Finds the patient column from its values: a code within which other columns are constant.
import { computeSortedQuantile } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import type { Table } from '../table/table'
import {
  dropDerivedColumns,
  isManyValued,
  measureAgreement,
  profileColumns,
  sampleGroups,
  type ProfiledColumn,
} from './agreement'
import { isSharedEntityName } from '../import/identifier-names'

const SAMPLE_ROW_COUNT = 2000
const MIN_VALUE_COUNT = 20
const MIN_REPEATED_VALUE_COUNT = 8
/** The limit is lower where the name suggests a site, a doctor or a diagnosis. */
const MAX_MEAN_ROW_COUNT = { default: 30, sharedName: 6 }
const MIN_AGREEMENT = 0.95
/** The interquartile range is half the span of uniform values, and about a quarter of normal ones. */
const SCATTERED_CODES = { minCount: 40, minSpanPerValue: 5, minInterquartileFraction: 0.38 }

/** `ignored` names the columns that are neither a candidate nor evidence. */
export function findPatientColumn(table: Table, ignored: ReadonlySet<string>): string | null {
  const columns = profileColumns(table, ignored)
  const identifier = columns
    .filter(({ matchProbability }) => matchProbability < 1 / MIN_VALUE_COUNT)
    .find((column) => determinesOtherColumns(column, columns) && isCode(column))
  return identifier?.name ?? null
}

/**
 * Labels, consecutive integers, long integers of similar length, or integers scattered evenly over
 * a wide range. A measurement is none of these.
 */
function isCode({ cells, isNumeric }: ProfiledColumn): boolean {
  if (!isNumeric) return true
  let minimum = Infinity
  let maximum = -Infinity
  let isRounded = true
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row]
    if (Number.isNaN(value)) continue
    if (!Number.isInteger(value) || value < 0) return false
    if (value < minimum) minimum = value
    if (value > maximum) maximum = value
    isRounded &&= value % 10 === 0
  }
  if (minimum >= 1e5 && maximum < 10 * minimum) return !isRounded
  const span = maximum - minimum + 1
  const distinct = Float64Array.from(new Set(dropMissingValues(cells))).sort()
  if (distinct.length >= 0.8 * span) return span <= cells.length
  const interquartileRange =
    computeSortedQuantile(distinct, 0.75) - computeSortedQuantile(distinct, 0.25)
  return (
    !isRounded &&
    distinct.length >= SCATTERED_CODES.minCount &&
    span >= SCATTERED_CODES.minSpanPerValue * distinct.length &&
    interquartileRange >= SCATTERED_CODES.minInterquartileFraction * span
  )
}

function determinesOtherColumns(candidate: ProfiledColumn, columns: ProfiledColumn[]): boolean {
  const groups = sampleGroups(candidate.cells, SAMPLE_ROW_COUNT)
  const repeated = groups.filter((rows) => rows.length > 1)
  const limit = MAX_MEAN_ROW_COUNT[isSharedEntityName(candidate.name) ? 'sharedName' : 'default']
  if (repeated.length < MIN_REPEATED_VALUE_COUNT) return false
  if (groups.flat().length > limit * groups.length) return false
  const pairs = repeated.flatMap((rows) =>
    rows.slice(1).map((row, index): [number, number] => [rows[index], row]),
  )
  const constant = columns.filter(({ cells }) => measureAgreement(cells, pairs) >= MIN_AGREEMENT)
  const evidence = dropDerivedColumns(constant)
  // A label's attributes, such as a drug's class, are coarse; a patient's include a measurement.
  return (
    evidence.includes(candidate) &&
    constant.some(
      (column) =>
        column !== candidate &&
        column.isNumeric &&
        dropDerivedColumns([candidate, column]).length === 2 &&
        isManyValued(column),
    )
  )
}
