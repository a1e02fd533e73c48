// Paired differences: from the best candidate, and from the baseline.
import {
  getRankingMetrics,
  type BaselineComparison,
  type Comparison,
  type RankedCandidate,
} from '#core/metrics/comparison'
import { createIntervalChart } from '../../charts/interval-chart'
import { createFigure, type FigureBlock, type TableBlock } from '../../document/blocks'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { getMetricName } from '../metric-labels'
import { createEstimateTable, createDifferenceColumns, createNameColumn } from './estimates'

export function createDifferencesTable(comparison: Comparison): TableBlock | null {
  const { best, ranking } = comparison
  const { primary, secondary, reported = [] } = getRankingMetrics(comparison)
  if (ranking.length < 2) return null
  return createEstimateTable<RankedCandidate>({
    title: t('results.fromBest.title', { name: best }),
    hint: t('results.fromBest.hint'),
    columns: [
      createNameColumn(t('results.candidate')),
      ...[primary, secondary]
        .concat(reported)
        .flatMap((measure) =>
          createDifferenceColumns<RankedCandidate>(measure, ({ fromBest }) => fromBest?.[measure]),
        ),
    ],
    rows: ranking.slice(1),
  })
}

export function createBaselineTable(comparison: Comparison): TableBlock | null {
  const { baseline } = comparison
  if (!baseline?.differences.length) return null
  type Row = BaselineComparison['differences'][number]
  const { name, threshold, differences } = baseline
  const { primary, reported = [] } = getRankingMetrics(comparison)
  const measures = [primary].concat(reported, threshold === null ? [] : 'netBenefit')
  return createEstimateTable<Row>({
    title: t('results.baseline.title', { name }),
    hint:
      threshold === null
        ? t('results.baseline.hint')
        : t('results.baseline.hintAt', { threshold: formatPercent(threshold) }),
    columns: [
      createNameColumn(t('results.candidate')),
      ...measures.flatMap((measure) =>
        createDifferenceColumns<Row>(measure, (row) => row[measure]),
      ),
    ],
    rows: differences,
  })
}

/** The net benefit that the candidate called `name` gains over the baseline. */
export function createBaselineGainFigure(
  { baseline }: Comparison,
  name: string,
): FigureBlock | null {
  const gains = baseline?.differences.find((row) => row.name === name)?.netBenefitByThreshold
  if (!gains?.length) return null
  const chart = createIntervalChart({
    items: gains.map((gain) => ({ ...gain, label: formatPercent(gain.threshold, 0) })),
    x: { title: t('results.difference', { measure: getMetricName('netBenefit') }) },
    reference: 0,
  })
  return createFigure(t('results.baseline.gain', { name }), t('results.baseline.gainHint'), chart)
}
