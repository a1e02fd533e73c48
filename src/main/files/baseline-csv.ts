// A baseline table at full precision, with a row for each numeric variable and for each level.
import type { Characteristic, Characteristics } from '#core/report/characteristics'
import type { TestId } from '#core/report/numeric-tests'
import { toCsvText, type CsvCell } from './write/csv'

const TEST_NAMES: Record<TestId, string> = {
  welchT: 'Welch t',
  anova: 'ANOVA',
  welchAnova: 'Welch ANOVA',
  mannWhitney: 'Mann-Whitney',
  mannWhitneyExact: 'Mann-Whitney U',
  kruskalWallis: 'Kruskal-Wallis',
  chiSquared: 'chi-squared',
  fisher: 'Fisher',
  fisherMonteCarlo: 'Fisher Monte Carlo',
}
const GROUP_COLUMNS = ['n', 'percent', 'missing', 'mean', 'sd', 'q1', 'median', 'q3']
const POOLED_LEVEL = '(other)'

export function formatBaselineCsv(
  { predictors, rowCounts }: Characteristics,
  groupNames: readonly string[],
): string {
  const suffixes = rowCounts.map((_, group) => (group === 0 ? '' : `_${groupNames[group - 1]}`))
  const header = [
    ...['variable', 'level', 'test', 'statistic', 'p', 'smd'],
    ...suffixes.flatMap((suffix) => GROUP_COLUMNS.map((name) => name + suffix)),
  ]
  const rows = predictors.flatMap((characteristic) => listRows(characteristic, rowCounts))
  return toCsvText([header, ...rows], { bom: false })
}

function listRows(characteristic: Characteristic, rowCounts: number[]): CsvCell[][] {
  const { name, levels, test, smd, missingCounts, moments, quartiles } = characteristic
  const createRow = (level: string, counts?: number[]): CsvCell[] => [
    ...[name, level, test && TEST_NAMES[test.id], test?.statistic, test?.p, smd],
    ...rowCounts.flatMap((rowCount, group) => {
      const observedCount = rowCount - missingCounts[group]
      return [
        counts?.[group] ?? observedCount,
        counts && (100 * counts[group]) / observedCount,
        missingCounts[group],
        ...(moments?.[group] ?? [null, null]),
        ...(quartiles?.[group] ?? [null, null, null]),
      ]
    }),
  ]
  if (levels.length === 0) return [createRow('')]
  return levels.map(({ level, isPooled, counts }) =>
    createRow([level ?? [], isPooled ? POOLED_LEVEL : []].flat().join(' + '), counts),
  )
}
