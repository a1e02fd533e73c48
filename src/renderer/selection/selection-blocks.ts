// What a candidate's selectors kept, and how stable the selection was.
import type { CandidateResults, RunResults } from '#core/run/results'
import type { LassoDiagnostics } from '#core/methods/selectors/lasso/lasso'
import type { StepwiseDiagnostics } from '#core/methods/selectors/likelihood-ratio/stepwise'
import type { UnivariableDiagnostics } from '#core/methods/selectors/likelihood-ratio/univariable'
import type { MagDiagnostics } from '#core/methods/selectors/forest/mag'
import type { ShavingDiagnostics } from '#core/methods/selectors/forest/rf-shaving'
import type { RankedFeature, SelectionReport } from '#core/pipeline/selection-report'
import { createNumberColumn } from '../components/columns'
import {
  createFigure,
  createParagraph,
  createRow,
  createTableBlock,
  type Blocks,
  type FigureBlock,
  type Medium,
  type OptionalBlock,
  type TableBlock,
} from '../document/blocks'
import { formatDecimal, formatNumber } from '../base/format'
import { t } from '../base/i18n'
import {
  createFrequencyChart,
  createImportancesChart,
  describeKeptFeatures,
  createOutOfBagChart,
  createSimilarityChart,
  describeStability,
} from './selection-charts'
import { createLassoFigures } from './lasso-figures'
import { createStepwiseTable, createUnivariableTable } from './test-tables'
import { createSizeChart, computeSizeCurves, type LossName } from '../candidates/size-curve'
import { formatTerm } from '../base/labels'

const MAX_PRINTED_FEATURES = 40
const PAGE_SIZE = 12

export function createRankingTable(report: SelectionReport, medium: Medium): TableBlock {
  const rows = report.ranking.slice(0, medium === 'paper' ? MAX_PRINTED_FEATURES : undefined)
  const maxScore = Math.max(...report.ranking.map(({ score }) => score))
  // Three digits of the highest score, so that the column lines up.
  const decimals = maxScore > 0 ? Math.min(8, Math.max(0, 2 - Math.floor(Math.log10(maxScore)))) : 3
  const counts = { shown: formatNumber(rows.length), total: formatNumber(report.featureCount) }
  return createTableBlock<RankedFeature>({
    title: describeKeptFeatures(report),
    name: t('selection.ranking.title'),
    hint: t('selection.ranking.hint'),
    columns: [
      { key: 'name', label: t('selection.ranking.feature'), value: ({ name }) => formatTerm(name) },
      {
        ...createNumberColumn<RankedFeature>(
          'score',
          t('selection.ranking.score'),
          (row) => row.score,
        ),
        help: t('selection.ranking.scoreHelp'),
        cell: ({ score, verdict }) => ({
          text: formatDecimal(score, decimals),
          bar: {
            fraction: score > 0 ? score / maxScore : 0,
            isAccented: verdict === 'kept' || verdict === 'forced',
          },
        }),
      },
      {
        key: 'verdict',
        label: t('selection.ranking.verdict'),
        value: ({ verdict, redundantWith }) =>
          t(`selection.verdicts.${verdict}`, { name: formatTerm(redundantWith ?? '') }),
      },
    ],
    rows,
    pageSize: PAGE_SIZE,
    after: [
      rows.length < report.featureCount &&
        createParagraph(t('selection.ranking.shortened', counts), 'muted'),
    ],
  })
}

/** Null unless a candidate tuned how many features to keep. */
export function createSizeFigure(
  results: RunResults,
  { name }: CandidateResults,
  loss: LossName,
): FigureBlock | null {
  const curves = computeSizeCurves(results)
  if (curves.length === 0) return null
  const chart = createSizeChart(curves, loss, name)
  return {
    ...createFigure(t('selection.curve.title'), t('selection.curve.hint'), chart),
    after: [createParagraph(t('selection.curve.tuned'), 'muted')],
  }
}

export function createSelectorFigures(candidate: CandidateResults): Blocks {
  const { selections } = candidate.final
  const last = selections.at(-1)
  return [
    createStabilityFigure(candidate),
    ...selections.map(createForestFigures),
    ...selections.map(createRegressionBlock),
    last &&
      last.featureCount > 1 && {
        ...createFigure(
          t('selection.similarity.title'),
          t('selection.similarity.hint'),
          createSimilarityChart(last),
        ),
        size: 'small',
      },
  ]
}

/** With one split, every selected feature would have a frequency of 100%. */
function createStabilityFigure({ folds, stability }: CandidateResults): OptionalBlock {
  const chart = folds.length > 1 && stability && createFrequencyChart(stability)
  if (!chart) return null
  const term = { text: t('selection.stability.index'), help: t('selection.stability.help') }
  return {
    ...createFigure(t('selection.stability.title'), t('selection.stability.hint'), chart),
    after: [{ ...createParagraph(describeStability(stability)), term }],
  }
}

function createRegressionBlock(report: SelectionReport): OptionalBlock {
  const diagnostics = report.findings as
    LassoDiagnostics | StepwiseDiagnostics | UnivariableDiagnostics | null
  if (diagnostics?.kind === 'lasso') return createLassoFigures(diagnostics)
  if (diagnostics?.kind === 'stepwise') return createStepwiseTable(diagnostics)
  return diagnostics?.kind === 'univariable' && createUnivariableTable(diagnostics)
}

function createForestFigures(report: SelectionReport): OptionalBlock {
  const diagnostics = report.findings as MagDiagnostics | ShavingDiagnostics | null
  if (diagnostics?.kind !== 'mag' && diagnostics?.kind !== 'rf-shaving') return null
  return createRow('equal', [
    diagnostics.kind === 'mag' &&
      createFigure(
        t('selection.mag.title'),
        t('selection.mag.hint'),
        createImportancesChart(diagnostics),
      ),
    createFigure(
      t(`selection.outOfBag.${diagnostics.kind}`),
      t('selection.outOfBag.hint'),
      createOutOfBagChart(diagnostics),
    ),
  ])
}
