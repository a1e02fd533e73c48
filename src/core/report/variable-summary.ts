// One variable of a baseline table: its summary in each group, and the groups' comparison.
import {
  argSortDescending,
  computeSortedQuantile,
  countByCode,
  countDistinct,
  gather,
  mean,
  standardDeviation,
  sum,
} from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { countCellPatients, findPooledCells, MIN_CELL_PATIENTS } from '../table/small-cells'
import { compareCounts } from './count-tests'
import {
  compareMeans,
  compareRanks,
  computeSampleDeviation,
  type TestResult,
} from './numeric-tests'
import { computeCategoricalSmd, computeNumericSmd } from './standardized-difference'

export const MAX_LEVELS = 10
/** A variable within all these limits is summarised by its mean, and any other by its median. */
const NEAR_NORMAL = { minDistinctCount: 20, maxSkewness: 1, maxExcessKurtosis: 2 }

export type Quartiles = [lower: number, median: number, upper: number]
export type Moments = [mean: number, standardDeviation: number]

/** Each array has one entry for all rows, then one for each group. */
export interface VariableSummary {
  missingCounts: number[]
  /** Null for a categorical variable. An entry is null below `MIN_CELL_PATIENTS`. */
  quartiles: (Quartiles | null)[] | null
  /** Null unless the variable is near normal. */
  moments: Moments[] | null
  /** Empty for a numeric variable. A pooled entry merges the rarest levels, and `level` if set. */
  levels: { level: string | null; isPooled?: boolean; counts: number[] }[]
  /** Null where there is nothing to compare, or a group is too small to disclose. */
  test: TestResult | null
  smd: number | null
}

export interface Grouping {
  /** Each group's rows. Every row is in one group. */
  groups: Int32Array[]
  /** How many of the first groups are compared. */
  comparedCount: number
}

export interface TestedGrouping extends Grouping {
  /** Of each compared group, the rows that tests use: one for each patient. */
  testedRows: Int32Array[]
}

/** A variable's cells and their patients, in all rows or in one group. */
interface Group {
  values: Float64Array
  patients: Int32Array
}

/** `levels` is null for a numeric variable. */
export function summarizeVariable(
  { values, patients }: Group,
  levels: string[] | null,
  { groups: groupRows, testedRows }: TestedGrouping,
): VariableSummary {
  const groups = [
    { values, patients },
    ...groupRows.map((rows) => ({
      values: gather(values, rows),
      patients: gather(patients, rows),
    })),
  ]
  const observed = groups.map((group) => dropMissingValues(group.values))
  const missingCounts = groups.map((group, index) => group.values.length - observed[index].length)
  const tested = testedRows.map((rows) => dropMissingValues(gather(values, rows)))
  // A numeric 0/1 column is summarised by counts.
  const isBinary =
    observed[0].length > 0 && observed[0].every((value) => value === 0 || value === 1)
  const levelNames = levels ?? (isBinary ? ['0', '1'] : null)
  return {
    missingCounts,
    ...(levelNames
      ? summarizeLevels(levelNames, groups[0], observed, tested)
      : summarizeNumbers(groups.map(hasEnoughPatients), observed, tested)),
  }
}

function hasEnoughPatients({ values, patients }: Group): boolean {
  const codes = values.map((value) => (Number.isNaN(value) ? -1 : 0))
  return countCellPatients(codes, 1, patients)[0] >= MIN_CELL_PATIENTS
}

function summarizeNumbers(
  isDisclosable: boolean[],
  observed: Float64Array[],
  tested: Float64Array[],
): Omit<VariableSummary, 'missingCounts'> {
  const sorted = observed.map((values) => values.toSorted())
  const quartiles = sorted.map((values, index) =>
    isDisclosable[index]
      ? ([0.25, 0.5, 0.75].map((probability) =>
          computeSortedQuantile(values, probability),
        ) as Quartiles)
      : null,
  )
  const isComparable =
    tested.length > 1 && tested.every(({ length }) => length >= MIN_CELL_PATIENTS)
  // A small group's mean would follow from the other means by subtraction.
  const usesMeans =
    isDisclosable.every(Boolean) &&
    isNearNormal(sorted[0]) &&
    tested.every((values) => values.some((value) => value !== values[0]))
  const compare = (): TestResult | null =>
    usesMeans ? compareMeans(tested) : compareRanks(tested.map((values) => values.sort()))
  return {
    quartiles,
    moments: usesMeans
      ? observed.map((values) => [mean(values), computeSampleDeviation(values)])
      : null,
    levels: [],
    test: isComparable ? compare() : null,
    smd: isComparable ? computeNumericSmd(observed.slice(1, 1 + tested.length)) : null,
  }
}

/** By shape, since a test of normality rejects any large sample and accepts any small one. */
function isNearNormal(sorted: Float64Array): boolean {
  const centre = mean(sorted)
  const deviation = standardDeviation(sorted, centre)
  let [skewness, kurtosis] = [0, 0]
  for (const value of sorted) {
    const z = (value - centre) / deviation
    skewness += (z * z * z) / sorted.length
    kurtosis += (z * z * z * z) / sorted.length
  }
  // Altman and Bland (1996): non-negative values with a mean under two deviations are skewed.
  const isNearZero = sorted[0] >= 0 && centre < 2 * deviation
  return (
    countDistinct(sorted) >= NEAR_NORMAL.minDistinctCount &&
    Math.abs(skewness) <= NEAR_NORMAL.maxSkewness &&
    Math.abs(kurtosis - 3) <= NEAR_NORMAL.maxExcessKurtosis &&
    !isNearZero
  )
}

/** Levels are compared as they are shown, after pooling. */
function summarizeLevels(
  names: string[],
  allRows: Group,
  observed: Float64Array[],
  tested: Float64Array[],
): Omit<VariableSummary, 'missingCounts'> {
  const shownLevels = listShownLevels(names, allRows, countByCode(observed[0], names.length))
  const countShownLevels = (values: Float64Array): number[] => {
    const counts = countByCode(values, names.length)
    return shownLevels.map(({ codes }) => sum(gather(counts, codes)))
  }
  const groupCounts = observed.map(countShownLevels)
  const comparedCounts = groupCounts.slice(1, 1 + tested.length)
  const isComparable = tested.length > 1 && tested.every(({ length }) => length > 0)
  return {
    quartiles: null,
    moments: null,
    levels: shownLevels.map(({ codes, ...level }, index) => ({
      ...level,
      counts: groupCounts.map((counts) => counts[index]),
    })),
    test: isComparable ? compareCounts(tested.map(countShownLevels)) : null,
    smd: isComparable && shownLevels.length > 1 ? computeCategoricalSmd(comparedCounts) : null,
  }
}

function listShownLevels(
  names: string[],
  { values, patients }: Group,
  rowCounts: Int32Array,
): { level: string | null; isPooled?: boolean; codes: number[] }[] {
  const patientCounts = countCellPatients(values, names.length, patients)
  const { small, complement } = findPooledCells(patientCounts, rowCounts)
  const large = argSortDescending(rowCounts).filter(
    (code) => patientCounts[code] >= MIN_CELL_PATIENTS && code !== complement,
  )
  const fitsTable = large.length + Number(small.length > 0) <= MAX_LEVELS
  const namedCount = fitsTable ? large.length : MAX_LEVELS - 1
  const namedLevels = Array.from(large.slice(0, namedCount).sort(), (code) => ({
    level: names[code],
    codes: [code],
  }))
  const codes = [
    ...large.subarray(namedCount),
    ...small,
    ...(complement === null ? [] : [complement]),
  ]
  if (codes.length === 0) return namedLevels
  const level = fitsTable && complement !== null ? names[complement] : null
  return [...namedLevels, { level, isPooled: true, codes }]
}
