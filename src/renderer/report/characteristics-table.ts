// The tables of baseline characteristics.
import type { Characteristic, Characteristics } from '#core/report/characteristics'
import { MONTE_CARLO_TABLE_COUNT } from '#core/report/count-tests'
import type { TestId, TestResult } from '#core/report/numeric-tests'
import type { Moments, Quartiles } from '#core/report/variable-summary'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import {
  formatDecimal,
  formatNumber,
  formatPercent,
  formatPValue,
  type Formatter,
} from '../base/format'
import { t } from '../base/i18n'
import { formatColumn, formatLevel } from '../base/labels'
import { createNumberColumn } from '../components/columns'
import {
  createTableBlock,
  type Footnote,
  type TableBlock,
  type TableColumn,
} from '../document/blocks'
import { formatList, joinSentences, type Sentence } from '../document/wording'

const PREFIX = 'report.characteristics'
const MAX_DECIMALS = 6
/** As many as fit across the page. */
const MAX_GROUP_COLUMNS = 7
const IN_MODEL_MARK = '†'
const STATISTIC_SYMBOLS: Partial<Record<TestId, string>> = {
  welchT: 't',
  anova: 'F',
  welchAnova: 'F',
  mannWhitney: 'Z',
  mannWhitneyExact: 'U',
  kruskalWallis: 'H',
  chiSquared: 'χ²',
}

export interface CharacteristicRow {
  name: string
  /** Absent for a level or the missing count, which is indented under its variable. */
  variable?: Characteristic
  /** For all rows, then for each group. */
  cells: string[]
}

interface CharacteristicsTable {
  id: string
  title: string
  characteristics: Characteristics
  groupNames: string[]
  remarks: Sentence[]
  /** For groups that are not one population. */
  omitsTotal?: boolean
}

/** Several tables where the groups do not fit across one page. */
export function createCharacteristicsTables(table: CharacteristicsTable): TableBlock[] {
  const { id, title, characteristics, groupNames, omitsTotal } = table
  const { predictors, rowCounts } = characteristics
  const groupColumns = [t(`${PREFIX}.all`), ...groupNames]
    .map((name, index): TableColumn<CharacteristicRow> => {
      const label = t(`${PREFIX}.group`, { name, count: formatNumber(rowCounts[index]) })
      return { key: `group${index}`, label, value: ({ cells }) => cells[index], numeric: true }
    })
    .slice(omitsTotal ? 1 : 0)
  const marksModel = predictors.some(({ isInModel }) => isInModel !== predictors[0].isInModel)
  const nameColumn: TableColumn<CharacteristicRow> = {
    key: 'name',
    label: t(`${PREFIX}.name`),
    value: ({ name }) => name,
    cell: ({ name, variable }) => ({
      text: name,
      mark: marksModel && variable?.isInModel ? IN_MODEL_MARK : undefined,
      style: variable ? undefined : 'indented',
    }),
  }
  const tableCount = Math.ceil(groupColumns.length / MAX_GROUP_COLUMNS)
  const parts = Map.groupBy(groupColumns, (_, index) =>
    Math.floor((index * tableCount) / groupColumns.length),
  )
  const rows = listCharacteristicRows(characteristics)
  const inModel = { mark: IN_MODEL_MARK, text: t(`${PREFIX}.inModel`) }
  return Array.from(parts, ([index, columns]) =>
    createTableBlock({
      id: index === 0 ? id : undefined,
      title: index === 0 ? title : t(`${PREFIX}.continued`, { title }),
      style: 'characteristics',
      columns: [nameColumn, ...columns, ...createComparisonColumns(predictors)],
      rows,
      pageSize: rows.length,
      footnotes: [createRemarks(table), ...(marksModel ? [inModel] : [])],
    }),
  )
}

function createComparisonColumns(predictors: Characteristic[]): TableColumn<CharacteristicRow>[] {
  if (!predictors.some(({ test }) => test)) return []
  const columns: TableColumn<CharacteristicRow>[] = [
    {
      ...createNumberColumn(
        'statistic',
        t(`${PREFIX}.statistic`),
        (row) => row.variable?.test?.statistic,
      ),
      text: ({ variable }) => formatStatistic(variable?.test),
    },
    createNumberColumn('p', t(`${PREFIX}.p`), (row) => row.variable?.test?.p, formatPValue),
    createNumberColumn('smd', t(`${PREFIX}.smd`), (row) => row.variable?.smd, formatDecimal),
  ]
  return columns.map((column) => ({
    ...column,
    text: (row) => (row.variable && column.text?.(row)) ?? '',
  }))
}

function formatStatistic(test?: TestResult | null): string {
  if (!test) return formatNumber(null)
  const symbol = STATISTIC_SYMBOLS[test.id]
  if (!symbol) return t(`${PREFIX}.fisher`)
  return `${symbol} = ${formatDecimal(test.statistic, symbol === 'U' ? 0 : 2)}`
}

/** The tests that `tables` used, as a list in running text. */
export function formatTestNames(tables: readonly Characteristics[]): string {
  const usedIds = new Set(
    tables.flatMap(({ predictors }) => predictors.map(({ test }) => test?.id)),
  )
  const ids = [...Object.keys(STATISTIC_SYMBOLS), 'fisher', 'fisherMonteCarlo'] as TestId[]
  const names = ids
    .filter((id) => usedIds.has(id))
    .map((id) => t(`${PREFIX}.tests.${id}`, { count: MONTE_CARLO_TABLE_COUNT }))
  return formatList([...new Set(names)], 'disjunction')
}

function createRemarks({ characteristics, remarks }: CharacteristicsTable): Footnote {
  const { predictors, predictorCount, comparedCount } = characteristics
  const hasSummary = {
    mean: predictors.some(({ moments }) => moments),
    median: predictors.some(({ moments, quartiles }) => quartiles && !moments),
    count: predictors.some(({ quartiles }) => !quartiles),
  }
  const summaries = (['mean', 'median', 'count'] as const)
    .filter((kind) => hasSummary[kind])
    .map((kind) => t(`${PREFIX}.summaries.${kind}`))
  const tests = formatTestNames([characteristics])
  const text = joinSentences([
    t(`${PREFIX}.values`, { summaries: formatList(summaries, 'disjunction') }),
    predictors.some(({ missingCounts }) => missingCounts[0] > 0) && t(`${PREFIX}.observedOnly`),
    tests && t(`${PREFIX}.tested`, { tests }),
    tests && t(`${PREFIX}.${comparedCount > 2 ? 'smdOfPairs' : 'smdNote'}`),
    ...remarks,
    predictors.length < predictorCount &&
      t(`${PREFIX}.shortened`, { shown: predictors.length, total: formatNumber(predictorCount) }),
    predictors.some(({ quartiles }) => quartiles?.includes(null)) &&
      t(`${PREFIX}.tooFew`, { count: MIN_CELL_PATIENTS }),
    predictors.some(({ levels }) => levels.some(({ isPooled }) => isPooled)) &&
      t(`${PREFIX}.pooled`, { count: MIN_CELL_PATIENTS }),
  ])
  return { mark: '', text }
}

export function listCharacteristicRows({
  predictors,
  rowCounts,
}: Characteristics): CharacteristicRow[] {
  return predictors.flatMap((variable) => {
    const { name, moments, quartiles, missingCounts } = variable
    const cells = moments ? formatMoments(moments) : formatQuartiles(quartiles ?? [])
    const missingRow = { name: t(`${PREFIX}.missing`), cells: missingCounts.map(formatNumber) }
    return [
      { name: formatColumn(name), variable, cells },
      ...listLevelRows(variable, rowCounts),
      ...(missingCounts[0] > 0 ? [missingRow] : []),
    ]
  })
}

/** With the decimals that give the overall standard deviation at least two digits. */
function formatMoments(moments: Moments[]): string[] {
  const [, deviation] = moments[0]
  const decimals = Math.max(deviation < 100 ? 1 : 0, 1 - Math.floor(Math.log10(deviation)))
  const format: Formatter = (value) =>
    decimals > MAX_DECIMALS ? formatNumber(value) : formatDecimal(value, decimals)
  return moments.map(([mean, deviation]) =>
    t(`${PREFIX}.moments`, { mean: format(mean), deviation: format(deviation) }),
  )
}

function formatQuartiles(groups: (Quartiles | null)[]): string[] {
  const format = createQuartileFormatter(groups)
  return groups.map((quartiles) => {
    if (!quartiles) return format(null)
    const [lower, median, upper] = quartiles.map((value) => format(value))
    return t(`${PREFIX}.quartiles`, { lower, median, upper })
  })
}

/** The same decimals along a line: two digits of its spread and of its smallest value, at most. */
function createQuartileFormatter(quartiles: (Quartiles | null)[]): Formatter {
  const values = quartiles.flatMap((groupQuartiles) => groupQuartiles ?? [])
  const [min, max] = [Math.min(...values), Math.max(...values)]
  // Where signs differ, a value near 0 is so by chance.
  const sizes = [max - min, ...(min < 0 && max > 0 ? [] : values.map(Math.abs))]
  let decimals = Math.max(0, 1 - Math.floor(Math.log10(Math.min(...sizes.filter(Boolean)))))
  if (decimals > MAX_DECIMALS) return formatNumber
  const needsDecimals = (count: number): boolean =>
    values.some((value) => Number(value.toFixed(count)) !== Number(value.toFixed(count - 1)))
  while (decimals > 0 && !needsDecimals(decimals)) decimals--
  return (value) => formatDecimal(value, decimals)
}

function listLevelRows(
  { name, levels, missingCounts }: Characteristic,
  rowCounts: number[],
): CharacteristicRow[] {
  function formatRowName(level: string | null, isPooled = false): string {
    if (level === null) return t(`${PREFIX}.otherLevels`)
    const text = formatLevel(name, level)
    return isPooled ? t(`${PREFIX}.withRareLevels`, { level: text }) : text
  }
  return levels.map(({ level, isPooled, counts }) => ({
    name: formatRowName(level, isPooled),
    cells: counts.map((count, index) =>
      t('shell.format.estimate', {
        value: formatNumber(count),
        interval: formatPercent(count / (rowCounts[index] - missingCounts[index])),
      }),
    ),
  }))
}
