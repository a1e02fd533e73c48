// Links rows that agree on several stable measurements far more often than chance allows.
import { mean } from '../numerics/vectors'
import {
  countPairs,
  dropDerivedColumns,
  isManyValued,
  measureAgreement,
  multiplyProbabilities,
  sampleGroups,
  type ProfiledColumn,
} from './agreement'

type RowPair = [number, number]

/** An agreement pattern is a bit mask over this many columns. */
const MAX_COLUMN_COUNT = 30
const SAMPLE_ROW_COUNT = 6000
const MAX_PAIR_COUNT = 20_000
const MIN_PAIR_COUNT = 8
/** Observed over expected matching pairs. Correlated measurements stay well below it. */
const MIN_LIFT = 4
const MIN_AGREEMENT = 0.9
const MAX_RANKED_ROW_COUNT = 60
/** Kendall's τ. Height and weight, which together do identify a patient, stay below it. */
const MAX_RANK_CORRELATION = 0.6
const MAX_MISSING_PATTERN_COUNT = 24

/** The columns that are constant within a patient; empty if rows agree only by chance. */
export function findStableColumns(allColumns: ProfiledColumn[]): ProfiledColumn[] {
  const columns = allColumns.filter(isManyValued).slice(0, MAX_COLUMN_COUNT)
  let best = { score: 0, columns: [] as ProfiledColumn[] }
  for (const blocking of columns) {
    const { pairs, totalPairCount } = samplePairs(blocking.cells)
    const patterns = Map.groupBy(pairs, (pair) => computeAgreementMask(columns, pair))
    const [bestPattern] = [...patterns]
      .filter(([, { length }]) => length >= MIN_PAIR_COUNT)
      .map(([mask, matches]) => {
        const agreeing = columns.filter((_, index) => mask & (1 << index))
        const probability = multiplyProbabilities(agreeing.filter((other) => other !== blocking))
        const lift = matches.length / (pairs.length * probability)
        return { agreeing, matches, lift, score: matches.length * Math.log(lift) }
      })
      .filter(({ lift }) => lift >= MIN_LIFT)
      .sort((a, b) => b.score - a.score)
    if (!bestPattern) continue
    // Identical rows are duplicates, which `findDuplicateRows` handles.
    const matches = bestPattern.matches.filter(([a, b]) =>
      allColumns.some(({ cells }) => !Object.is(cells[a], cells[b])),
    )
    const independent = dropDerivedColumns(bestPattern.agreeing)
      .filter(({ cells }) => !isDominatedByOneValue(cells, matches))
      .filter(({ cells }, index, others) =>
        others.slice(0, index).every((other) => !areOrderedAlike(cells, other.cells, matches)),
      )
    const matchCount = (matches.length * totalPairCount) / pairs.length
    const lift =
      matchCount / (countPairs(blocking.cells.length) * multiplyProbabilities(independent))
    const score = matchCount * Math.log(lift)
    const isSignificant = matches.length >= MIN_PAIR_COUNT && lift >= MIN_LIFT
    if (!isSignificant || independent.length < 2 || score <= best.score) continue
    const stable = allColumns.filter(
      (column) =>
        measureAgreement(column.cells, matches) >= (isManyValued(column) ? MIN_AGREEMENT : 1),
    )
    best = { score, columns: stable }
  }
  return best.columns
}

/** Columns that are 0 together, such as two receptors or two missing codes, are not identifying. */
function isDominatedByOneValue(cells: Float64Array, matches: RowPair[]): boolean {
  const byValue = Map.groupBy(matches, ([row]) => cells[row])
  return [...byValue.values()].some(({ length }) => length > matches.length / 3)
}

/** Survival time equals length of stay in those who die in hospital, so there the two are one column. */
function areOrderedAlike(first: Float64Array, second: Float64Array, matches: RowPair[]): boolean {
  const step = Math.ceil(matches.length / MAX_RANKED_ROW_COUNT)
  const rows = matches.filter((_, index) => index % step === 0).map(([row]) => row)
  const signs = rows
    .flatMap((a) => rows.map((b) => Math.sign((first[a] - first[b]) * (second[a] - second[b]))))
    .filter((sign) => sign !== 0)
  return Math.abs(mean(signs)) >= MAX_RANK_CORRELATION
}

/** Pairs of rows with equal `cells`, and an estimate of how many the whole column has. */
function samplePairs(cells: Float64Array): { pairs: RowPair[]; totalPairCount: number } {
  const groups = sampleGroups(cells, SAMPLE_ROW_COUNT)
  const groupPairCount = groups.reduce((total, rows) => total + countPairs(rows.length), 0)
  const pairs: RowPair[] = []
  // A systematic sample of each group's pairs, so that every pair is equally likely.
  const step = Math.ceil(groupPairCount / MAX_PAIR_COUNT)
  let offset = 0
  for (const rows of groups)
    for (let index = 1; index < rows.length; index++) {
      for (; offset < index; offset += step) pairs.push([rows[offset], rows[index]])
      offset -= index
    }
  return { pairs, totalPairCount: groupPairCount * Math.max(1, cells.length / SAMPLE_ROW_COUNT) }
}

function computeAgreementMask(columns: ProfiledColumn[], [a, b]: RowPair): number {
  let mask = 0
  for (let index = 0; index < columns.length; index++)
    if (columns[index].cells[a] === columns[index].cells[b]) mask |= 1 << index
  return mask
}

/** Links each row to one that has the same values in the stable columns that it has observed. */
export function linkByStableColumns(stable: ProfiledColumn[], rowCount: number): RowPair[] {
  const columns = stable
    .toSorted((a, b) => a.matchProbability - b.matchProbability)
    .slice(0, MAX_COLUMN_COUNT)
  const rows = Array.from({ length: rowCount }, (_, row) => row)
  // NaN differs from itself, so a row's agreement with itself marks its observed columns.
  const patterns = [...Map.groupBy(rows, (row) => computeAgreementMask(columns, [row, row]))]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_MISSING_PATTERN_COUNT)
  const links: RowPair[] = []
  for (const [mask, members] of patterns) {
    const observed = columns.filter((_, index) => mask & (1 << index))
    const isComplete = observed.length === columns.length
    if (!isComplete && rowCount * multiplyProbabilities(observed) > MIN_LIFT) continue
    const targets = new Map<number, number>()
    // Rows with more observed columns come first, so they become the targets.
    const supersets = patterns
      .filter(([other]) => (other & mask) === mask)
      .sort(([a], [b]) => b - a)
    for (const row of supersets.flatMap(([, others]) => others)) {
      const key = computeRowKey(observed, row)
      if (!targets.has(key)) targets.set(key, row)
    }
    for (const row of members) links.push([row, targets.get(computeRowKey(observed, row)) ?? row])
  }
  return links
}

/** A weighted sum with irrational weights, so collisions are negligible. */
function computeRowKey(columns: ProfiledColumn[], row: number): number {
  return columns.reduce((key, { cells }, index) => key + cells[row] * Math.sin(index + 1), 0)
}
