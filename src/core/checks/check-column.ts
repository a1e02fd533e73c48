// Data checks of one column, from its values alone. See docs/methods/data-checks.md.
import type { Column } from '../table/table'
import { findCodes, hasCodeDigits, type CodeOptions } from './codes'
import { createCellPredicate, locateRows, type DataFinding, type Suspicion } from './finding'
import { findOutliers, type OutlierOptions } from './outliers'
import { needsInspection } from './screen'
import { findSimilarLevels } from './similar-levels'

export { describeFinding, type DataFinding } from './finding'

export type CheckOptions = CodeOptions & OutlierOptions

/** From this proportion of negative cells, a negative value is not evidence of a code. */
const MIN_NEGATIVE_PROPORTION = 0.1

export function createCheckOptions(
  negativeProportion: number,
  columnCount: number,
): Required<CheckOptions> {
  return { areNegativesUsual: negativeProportion >= MIN_NEGATIVE_PROPORTION, columnCount }
}

/** No two findings share a row. Date and text columns have none. */
export function checkColumn(
  column: Column,
  cells: Float64Array,
  options: CheckOptions = {},
): DataFinding[] {
  return listSuspicions(column, cells, options).map((suspicion) => ({
    ...suspicion,
    ...locateRows(cells, createCellPredicate(suspicion, column.levels)),
  }))
}

function listSuspicions(column: Column, cells: Float64Array, options: CheckOptions): Suspicion[] {
  if (column.type === 'categorical') return findSimilarLevels(column.levels, cells)
  if (column.type !== 'numeric' || !needsInspection(cells)) return []
  // NaN is sorted last.
  const allSorted = cells.toSorted()
  const sorted = allSorted.subarray(0, allSorted.findLastIndex(Number.isFinite) + 1)
  const suspicions = checkNumbers(column, sorted, sorted, options)
  // An error such as 650 hides the code 888 above it, so look for codes again without it.
  const errors = suspicions.flatMap((found) => (found.kind === 'errors' ? found.values : []))
  if (!errors.some(hasCodeDigits) || errors.every(hasCodeDigits)) return suspicions
  const masking = new Set(errors.filter((value) => !hasCodeDigits(value)))
  const unmasked = sorted.filter((value) => !masking.has(value))
  return checkNumbers(column, sorted, unmasked, options)
}

/** Looks for codes in `codeSample`, and for outliers in what they leave of `sorted`. */
function checkNumbers(
  column: Column,
  sorted: Float64Array,
  codeSample: Float64Array,
  options: CheckOptions,
): Suspicion[] {
  const limitValues = column.limitValues ?? []
  const codes = findCodes(codeSample, options, limitValues)
  const codeValues = codes.flatMap(({ values }) => values)
  const measurements =
    codeValues.length > 0 ? sorted.filter((value) => !codeValues.includes(value)) : sorted
  // A limit that lies among the outliers shows that the assay reaches that far.
  const outliers = findOutliers(column.name, measurements, options).filter(
    (suspicion) => !limitValues.some(createCellPredicate(suspicion, [])),
  )
  return [...codes, ...outliers]
}
