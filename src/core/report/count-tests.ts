// Tests of independence in a table of counts.
import gammaln from '@stdlib/math-base-special-gammaln'
import { Random } from '../numerics/random'
import { sum } from '../numerics/vectors'
import { computeChiSquaredPValue, type TestResult } from './numeric-tests'

/** Cochran (1954): χ² needs no expected count under 1, and at most a fifth of them under 5. */
const COCHRAN = { minExpected: 1, smallExpected: 5, maxSmallProportion: 0.2 }
/** Fisher's test enumerates tables in at most this many steps, and otherwise samples them. */
const MAX_ENUMERATION_STEPS = 500_000
export const MONTE_CARLO_TABLE_COUNT = 10_000
/** As in R, so that rounding does not separate equally probable tables. */
const LOG_TOLERANCE = 1e-7

interface Margins {
  rows: number[]
  columns: number[]
  /** log k!, up to the table's total. */
  logFactorials: Float64Array
}

/** Pearson's χ² without continuity correction, or Fisher's test. Null if only one level occurs. */
export function compareCounts(allCounts: readonly (readonly number[])[]): TestResult | null {
  const counts = allCounts
    .map((row) => row.filter((_, column) => allCounts.some((other) => other[column] > 0)))
    .filter((row) => sum(row) > 0)
  if (counts.length < 2 || counts[0].length < 2) return null
  const rows = counts.map(sum)
  const columns = counts[0].map((_, column) => sum(counts.map((row) => row[column])))
  const observed = counts.flat()
  const expected = rows.flatMap((row) => columns.map((column) => (row * column) / sum(rows)))
  const smallCount = expected.filter((count) => count < COCHRAN.smallExpected).length
  if (
    Math.min(...expected) < COCHRAN.minExpected ||
    smallCount > COCHRAN.maxSmallProportion * expected.length
  )
    return runFisherTest(observed, rows, columns)
  const statistic = sum(
    observed.map((count, cell) => (count - expected[cell]) ** 2 / expected[cell]),
  )
  const degreesOfFreedom = (rows.length - 1) * (columns.length - 1)
  return { id: 'chiSquared', statistic, p: computeChiSquaredPValue(statistic, degreesOfFreedom) }
}

/** Freeman and Halton's test: the probability of all tables no likelier than the observed one. */
function runFisherTest(observed: number[], rows: number[], columns: number[]): TestResult {
  const logFactorials = Float64Array.from({ length: sum(rows) + 1 }, (_, k) => gammaln(k + 1))
  // The last row and column follow from the others, so the largest go last.
  const [sortedRows, sortedColumns] = [rows, columns].map((totals) =>
    totals.toSorted((a, b) => a - b),
  )
  const margins = { rows: sortedRows, columns: sortedColumns, logFactorials }
  // With fixed margins, a table is the less probable the larger Σ log(count!) is.
  const minScore = sum(observed.map((count) => logFactorials[count])) - LOG_TOLERANCE
  const p = enumerateTables(margins, minScore)
  return p === null
    ? { id: 'fisherMonteCarlo', statistic: null, p: sampleTables(margins, minScore) }
    : { id: 'fisher', statistic: null, p: Math.min(1, p) }
}

/** Null beyond `MAX_ENUMERATION_STEPS`. */
function enumerateTables(margins: Margins, minScore: number): number | null {
  const { rows, logFactorials } = margins
  const remaining = [...margins.columns]
  const sumLogFactorials = (counts: number[]): number =>
    counts.reduce((total, count) => total + logFactorials[count], 0)
  const logConstant = sumLogFactorials([...rows, ...remaining]) - logFactorials[sum(rows)]
  let [p, stepCount] = [0, 0]
  function fillCell(row: number, column: number, rowRemainder: number, score: number): void {
    if (row === rows.length - 1) {
      const tableScore = score + sumLogFactorials(remaining)
      if (tableScore >= minScore) p += Math.exp(logConstant - tableScore)
      return
    }
    if (column === remaining.length) return fillCell(row + 1, 0, rows[row + 1], score)
    let laterCapacity = 0
    for (let later = column + 1; later < remaining.length; later++)
      laterCapacity += remaining[later]
    const maxCount = Math.min(rowRemainder, remaining[column])
    let count = Math.max(0, rowRemainder - laterCapacity)
    for (; count <= maxCount && ++stepCount <= MAX_ENUMERATION_STEPS; count++) {
      remaining[column] -= count
      fillCell(row, column + 1, rowRemainder - count, score + logFactorials[count])
      remaining[column] += count
    }
  }
  fillCell(0, 0, rows[0], 0)
  return stepCount > MAX_ENUMERATION_STEPS ? null : p
}

/** Patefield's (1981) sampler, with a fixed seed. */
function sampleTables({ rows, columns, logFactorials }: Margins, minScore: number): number {
  const random = new Random(0)
  let extremeCount = 0
  for (let table = 0; table < MONTE_CARLO_TABLE_COUNT; table++) {
    const remaining = [...columns]
    let score = 0
    for (let drawCount of rows) {
      let otherCount = sum(remaining)
      for (let column = 0; column < remaining.length; column++) {
        otherCount -= remaining[column]
        const urn = { successCount: remaining[column], otherCount, drawCount }
        const count = drawHypergeometric(urn, logFactorials, random)
        remaining[column] -= count
        drawCount -= count
        score += logFactorials[count]
      }
    }
    if (score >= minScore) extremeCount++
  }
  return (extremeCount + 1) / (MONTE_CARLO_TABLE_COUNT + 1)
}

/** By inversion, outwards from the mode. */
function drawHypergeometric(
  {
    successCount,
    otherCount,
    drawCount,
  }: Record<'successCount' | 'otherCount' | 'drawCount', number>,
  logFactorials: Float64Array,
  random: Random,
): number {
  const [min, max] = [Math.max(0, drawCount - otherCount), Math.min(drawCount, successCount)]
  const total = successCount + otherCount
  const logChoose = (n: number, k: number): number =>
    logFactorials[n] - logFactorials[k] - logFactorials[n - k]
  const mode = Math.floor(((drawCount + 1) * (successCount + 1)) / (total + 2))
  let remainder = random.uniform()
  for (let step = 0; min < max && step <= 2 * (max - min); step++) {
    const count = mode + (step % 2 === 0 ? -step / 2 : (step + 1) / 2)
    if (count < min || count > max) continue
    remainder -= Math.exp(
      logChoose(successCount, count) +
        logChoose(otherCount, drawCount - count) -
        logChoose(total, drawCount),
    )
    if (remainder <= 0) return count
  }
  return mode
}
