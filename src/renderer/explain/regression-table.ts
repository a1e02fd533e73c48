// Univariable beside multivariable regression, as journals print it.
import { formatQuotedList } from '#core/base/messages'
import type { ContrastEstimate } from '#core/explain/inference/term-fits'
import type { RegressionRow, RegressionTable } from '#core/explain/regression-table'
import type { CandidateResults } from '#core/run/results'
import {
  formatDecimal,
  formatNumber,
  formatPValue,
  formatWholePercent,
  type Formatter,
} from '../base/format'
import { t, translateMessage } from '../base/i18n'
import { formatClass, formatColumn, formatTerm } from '../base/labels'
import { createEstimateColumn, createNumberColumn, getCellText } from '../components/columns'
import {
  createParagraph,
  createTableBlock,
  type TableBlock,
  type TableColumn,
} from '../document/blocks'
import { joinSentences } from '../document/wording'
import { formatRatio } from './odds-views'
import { formatChange, formatCondition } from './wording'

const PROFILE_MARK = '†'
const PAGE_SIZE = 60

type AnalysisKey = 'univariable' | 'multivariable' | 'completeCase'

/** A predictor's heading and its reference level have no `data`. */
interface Line {
  text: string
  data?: RegressionRow
  isIndented?: boolean
  /** On a predictor's first line, its raw name. */
  predictor?: string
  /** On the line of a reference level, its predictor's raw name. */
  referenceOf?: string
}

export function createRegressionTable(
  table: RegressionTable,
  classes: readonly string[],
  candidate?: CandidateResults,
): TableBlock {
  const { rows, effectMeasure, completeRowCount } = table
  const hasMultivariable = rows.some(({ multivariable }) => multivariable)
  const isRatio = effectMeasure !== 'difference'
  const createDetailColumn = (
    key: string,
    label: string,
    getValue: (row: RegressionRow) => number | null | undefined,
    format: Formatter,
  ): TableColumn<Line> =>
    withBlankCells(
      createNumberColumn<Line>(key, label, ({ data }) => data && getValue(data), format),
    )
  const formatStatistic: Formatter = (value) => formatDecimal(value, 2)
  const details = [
    isRatio &&
      createDetailColumn('estimate', 'β', (row) => row.multivariable?.estimate, formatCoefficient),
    createDetailColumn(
      'standardError',
      t('coefficients.standardError'),
      (row) => row.multivariable?.standardError,
      formatCoefficient,
    ),
    createDetailColumn(
      'statistic',
      isRatio ? 'Wald χ²' : 't',
      ({ multivariable }) => multivariable && computeStatistic(multivariable, isRatio),
      formatStatistic,
    ),
  ]
  const columns = [
    createNameColumn(),
    classes.length > 2 && {
      key: 'class',
      label: t('explain.class'),
      value: ({ data }: Line) => (data ? formatClass(classes[data.outcome]) : ''),
    },
    createEffectColumn(table, 'univariable'),
    createPColumn('univariable'),
    ...(hasMultivariable
      ? [
          ...details,
          createEffectColumn(table, 'multivariable'),
          createPColumn('multivariable'),
          createDetailColumn('inflation', 'VIF', (row) => row.varianceInflation, formatStatistic),
          completeRowCount !== null && createEffectColumn(table, 'completeCase'),
        ]
      : []),
    candidate && createFrequencyColumn(candidate),
  ]
  const isProfiled = rows.some(
    ({ univariable, multivariable }) => univariable?.isProfiled ?? multivariable?.isProfiled,
  )
  return createTableBlock<Line>({
    id: 'regression',
    title: t('coefficients.table.title'),
    hint: joinSentences([
      t(`coefficients.table.models.${effectMeasure}`),
      classes.length > 2 && t('coefficients.table.multinomial', { class: classes[0] }),
    ]),
    columns: columns.filter((column) => !!column),
    rows: listLines(rows),
    pageSize: PAGE_SIZE,
    style: 'characteristics',
    footnotes: isProfiled ? [{ mark: PROFILE_MARK, text: t('coefficients.profiled') }] : [],
    after: [createParagraph(describeMethods(table), 'muted')],
  })
}

/** Three decimals, unless those would show fewer than two digits. */
const formatCoefficient: Formatter = (value) =>
  value && Math.abs(value) < 0.01
    ? formatNumber(Number(value.toPrecision(2)))
    : formatDecimal(value)

function computeStatistic(
  { estimate, standardError }: ContrastEstimate,
  isSquared: boolean,
): number | null {
  return standardError === null ? null : (estimate / standardError) ** (isSquared ? 2 : 1)
}

function listLines(rows: RegressionRow[]): Line[] {
  return [...Map.groupBy(rows, ({ predictor }) => predictor)].flatMap(
    ([predictor, group]): Line[] => {
      const [{ change }] = group
      const name = change ? formatColumn(predictor) : formatTerm(predictor)
      if (change?.kind !== 'groups')
        return group.map((data, index) => ({
          text: data.change
            ? t('coefficients.table.change', { name, change: formatChange(predictor, data.change) })
            : name,
          data,
          predictor: change && index === 0 ? predictor : undefined,
        }))
      const formatLevels = (conditions: typeof change.to): string =>
        conditions.map((condition) => formatCondition(predictor, condition)).join(' / ')
      return [
        { text: name, predictor },
        { text: formatLevels(change.from), isIndented: true, referenceOf: predictor },
        ...group.map((data) => ({
          text: data.change?.kind === 'groups' ? formatLevels(data.change.to) : '',
          data,
          isIndented: true,
        })),
      ]
    },
  )
}

function createNameColumn(): TableColumn<Line> {
  return {
    key: 'name',
    label: t('coefficients.predictor'),
    value: ({ text }) => text,
    cell: ({ text, isIndented }) => ({ text, style: isIndented ? 'indented' : undefined }),
  }
}

function withBlankCells(column: TableColumn<Line>): TableColumn<Line> {
  return {
    ...column,
    text: (line) => ((column.value?.(line) ?? null) === null ? '' : (column.text?.(line) ?? '')),
  }
}

function createEffectColumn(
  { effectMeasure, rows }: RegressionTable,
  analysis: AnalysisKey,
): TableColumn<Line> {
  const isRatio = effectMeasure !== 'difference'
  const toEffect = (value: number | null): number | null =>
    isRatio && value !== null ? Math.exp(value) : value
  const column = withBlankCells(
    createEstimateColumn<Line>(
      analysis,
      t(`coefficients.table.${analysis}`, {
        name: t(`coefficients.table.measures.${effectMeasure}`),
      }),
      ({ data }) => {
        const contrast = data?.[analysis]
        return contrast
          ? {
              value: toEffect(contrast.estimate),
              low: toEffect(contrast.low),
              high: toEffect(contrast.high),
            }
          : undefined
      },
      isRatio ? formatRatio : formatCoefficient,
    ),
  )
  const estimated = new Set(rows.filter((row) => row[analysis]).map(({ predictor }) => predictor))
  return {
    ...column,
    text: (line) =>
      estimated.has(line.referenceOf ?? '')
        ? t('coefficients.reference')
        : (column.text?.(line) ?? ''),
  }
}

function createPColumn(analysis: AnalysisKey): TableColumn<Line> {
  const column = withBlankCells(
    createNumberColumn<Line>(
      `${analysis}P`,
      t('coefficients.p'),
      ({ data }) => data?.[analysis]?.p,
      formatPValue,
    ),
  )
  return {
    ...column,
    cell: (line) => ({
      text: getCellText(column, line),
      mark: line.data?.[analysis]?.isProfiled ? PROFILE_MARK : undefined,
    }),
  }
}

/** With one split, every frequency would be 0 or 100%. */
function createFrequencyColumn({ stability, folds }: CandidateResults): TableColumn<Line> | null {
  if (!stability || folds.length < 2) return null
  const frequencies = new Map(stability.frequencies.map(({ name, share }) => [name, share]))
  const getFrequency = ({ predictor }: Line): number | null =>
    predictor === undefined ? null : (frequencies.get(predictor) ?? 0)
  return {
    ...withBlankCells(
      createNumberColumn(
        'frequency',
        t('coefficients.frequency'),
        getFrequency,
        formatWholePercent,
      ),
    ),
    help: t('coefficients.frequencyHelp'),
  }
}

function describeMethods(table: RegressionTable): string {
  const {
    effectMeasure,
    covarianceKind,
    imputationCount,
    completeRowCount,
    separatingTerms,
    failure,
  } = table
  const isExact = effectMeasure === 'difference' && covarianceKind === 'wald'
  return joinSentences([
    failure && translateMessage(failure),
    !failure && t('coefficients.table.multivariableModel'),
    table.strata !== null && t('coefficients.table.strata', { column: table.strata }),
    table.rows.some(({ change }) => !change) && t('coefficients.table.interactions'),
    covarianceKind && t(`coefficients.intervals.${isExact ? 'exact' : covarianceKind}`),
    imputationCount > 0 && t('coefficients.imputed', { count: imputationCount }),
    !failure &&
      completeRowCount !== null &&
      t('coefficients.table.completeRows', { rows: formatNumber(completeRowCount) }),
    !failure && table.isConditional && t('coefficients.conditional'),
    separatingTerms.length > 0 &&
      t('coefficients.separatedBy', { terms: formatQuotedList(separatingTerms) }),
    !failure && t('coefficients.table.inflation'),
  ])
}
