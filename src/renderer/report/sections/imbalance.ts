// A rebalanced candidate beside the same pipeline without rebalancing.
import type { MetricId } from '#core/metrics/registry'
import type { CandidateResults } from '#core/run/results'
import { createEstimateColumn, createNumberColumn, type Column } from '../../components/columns'
import {
  createFigure,
  createParagraph,
  createTableBlock,
  type Medium,
  type TableBlock,
} from '../../document/blocks'
import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import {
  computeMeanRisk,
  createMeanRiskChart,
  listPairedCandidates,
} from '../../imbalance/paired-candidates'
import { getMetricFormatter, getMetricHelp, getMetricName } from '../../results/metric-labels'
import { findLeadingCandidate, type TabSection } from './section'
import { formatClass } from '../../base/labels'

/** Rows per page on screen, and rows in all on paper. */
const FOLD_ROW_COUNT = 10

export const isRebalanced = ({ final }: CandidateResults): boolean =>
  final.rebalancedCounts !== null

export const imbalanceSection: TabSection = {
  id: 'imbalance',
  tabLabel: 'results.tabs.imbalance',
  isApplicable: ({ results }) => results.candidates.some(isRebalanced),
  build(context) {
    const { results, medium } = context
    const candidate =
      (medium === 'paper' && findLeadingCandidate(context, isRebalanced)) || context.candidate
    const pairedCandidates = listPairedCandidates(results, candidate)
    const rebalanced = pairedCandidates.filter(isRebalanced)
    if (rebalanced.length === 0) return [createParagraph(t('imbalance.uncorrected'), 'muted')]
    const introduction = candidate === context.candidate ? 'own' : 'other'
    return [
      medium === 'paper' &&
        createParagraph(t(`report.imbalance.${introduction}`, { name: candidate.name }), 'lead'),
      createTableBlock({
        title: t('imbalance.twins.title'),
        hint: t(
          `imbalance.twins.${pairedCandidates.length > rebalanced.length ? 'hint' : 'absent'}`,
        ),
        columns: createPairColumns(results.classes.length === 2),
        rows: pairedCandidates,
        highlight: ({ name }) => name === candidate.name,
      }),
      createFigure(
        t('imbalance.risk.title'),
        t('imbalance.risk.hint'),
        createMeanRiskChart(results.classes, pairedCandidates),
      ),
      ...rebalanced.map((candidateVariant) =>
        createFoldTable(candidateVariant, results.classes, medium),
      ),
    ]
  },
}

function createPairColumns(isBinary: boolean): Column<CandidateResults>[] {
  const measures: MetricId[] = isBinary
    ? ['auc', 'sensitivity', 'specificity', 'brier']
    : ['auc', 'macroRecall', 'gMean', 'brier']
  const getEventRisk = ({ classes }: CandidateResults): number | null => computeMeanRisk(classes[0])
  return [
    { key: 'name', label: t('candidates.list.name'), value: ({ name }) => name },
    ...measures.map((measure) => ({
      ...createEstimateColumn(
        measure,
        getMetricName(measure),
        ({ metrics }: CandidateResults) => metrics[measure],
        getMetricFormatter(measure),
      ),
      help: getMetricHelp(measure),
    })),
    ...(isBinary
      ? [createNumberColumn('risk', t('imbalance.risk.mean'), getEventRisk, formatPercent)]
      : []),
  ]
}

function createFoldTable(
  { name, folds }: CandidateResults,
  classes: readonly string[],
  medium: Medium,
): TableBlock {
  type Fold = (typeof folds)[number]
  const rows = folds.slice(0, medium === 'paper' ? FOLD_ROW_COUNT : undefined)
  const indexColumns = (['repeat', 'fold'] as const)
    .filter((key) => folds.some((fold) => fold[key] > 0))
    .map((key) =>
      createNumberColumn(key, t(`imbalance.folds.${key}`), (fold: Fold) => fold[key] + 1),
    )
  const classColumns = classes.map(formatClass).map((className, k): Column<Fold> => ({
    key: `class${k}`,
    label: className,
    numeric: true,
    value: ({ classCounts }) => classCounts[k],
    text: ({ classCounts, rebalancedCounts }) =>
      `${formatNumber(classCounts[k])} → ${formatNumber(rebalancedCounts?.[k])}`,
    extraExportColumns: [
      {
        label: t('imbalance.folds.after', { name: className }),
        value: ({ rebalancedCounts }) => rebalancedCounts?.[k],
      },
    ],
  }))
  const counts = { shown: rows.length, total: folds.length }
  return createTableBlock({
    title: t('imbalance.folds.title', { name }),
    hint: t('imbalance.folds.hint'),
    columns: [...indexColumns, ...classColumns],
    rows,
    pageSize: FOLD_ROW_COUNT,
    after: [
      rows.length < folds.length &&
        createParagraph(t('imbalance.folds.shortened', counts), 'muted'),
    ],
  })
}
