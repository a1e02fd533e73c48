// One measure in the whole cohort and in each level of its subgroups.
import type { Metrics, SubgroupEvaluation, TestedCounts } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import type { Chart } from '../../charts/chart'
import { createIntervalChart } from '../../charts/interval-chart'
import { createNumberColumn } from '../../components/columns'
import { createFigure, type FigureBlock, type TableBlock } from '../../document/blocks'
import { formatNumber, isDefined } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { type Evaluated, getMetricFormatter, getMetricName, getTestMetrics } from '../metric-labels'
import { getOutcomeView } from '../outcome-views'
import { createEstimateTable, createMetricColumn, createNameColumn } from './estimates'

interface Subgroup extends TestedCounts {
  name: string
  metrics: Metrics
}

/** The whole cohort comes first. */
function listSubgroupRows(candidate: Evaluated, groups: readonly SubgroupEvaluation[]): Subgroup[] {
  return [
    { ...candidate, name: t('results.subgroups.all'), metrics: getTestMetrics(candidate) },
    ...groups.flatMap(({ name: column, levels }) =>
      levels.map((levelEvaluation) => {
        const level = levelEvaluation.level ?? t('results.subgroups.missing')
        return { ...levelEvaluation, name: t('results.subgroups.level', { column, level }) }
      }),
    ),
  ]
}

function createForestChart(rows: readonly Subgroup[], measure: MetricId): Chart {
  const format = getMetricFormatter(measure)
  return createIntervalChart({
    items: rows.map(({ name, patients, metrics }) => ({
      label: t('results.subgroups.sized', { name, count: formatNumber(patients) }),
      value: null,
      ...metrics[measure],
    })),
    x: { title: getMetricName(measure), format },
    reference: rows[0].metrics[measure]?.value ?? undefined,
    format: (value) => (isDefined(value) ? format(value) : t('results.undefined')),
  })
}

export function createSubgroupFigure(
  candidate: Evaluated,
  groups: readonly SubgroupEvaluation[],
  measure: MetricId,
): FigureBlock {
  const rows = listSubgroupRows(candidate, groups)
  const reasons = rows.flatMap(({ name, metrics }) => {
    const reason = metrics[measure]?.reason
    return reason ? [t('results.subgroups.reason', { name, reason: translateMessage(reason) })] : []
  })
  const title = t('results.subgroups.title', {
    measure: getMetricName(measure),
    name: candidate.name,
  })
  return {
    ...createFigure(title, t('results.subgroups.hint'), createForestChart(rows, measure)),
    after: [{ kind: 'callout', tone: 'info', items: reasons }],
  }
}

export function createSubgroupTable(
  candidate: Evaluated,
  groups: readonly SubgroupEvaluation[],
  firstMeasure: MetricId,
): TableBlock {
  const isBinary = candidate.classPatients.length === 2
  const { subgroupMetrics } = getOutcomeView(candidate)
  const eventColumn = createNumberColumn<Subgroup>(
    'events',
    t('results.subgroups.events'),
    ({ classPatients }) => classPatients[1],
  )
  return createEstimateTable<Subgroup>({
    title: t('results.subgroups.table'),
    columns: [
      createNameColumn(t('results.subgroups.name')),
      createNumberColumn('patients', t('results.patients'), ({ patients }) => patients),
      ...(isBinary ? [eventColumn] : []),
      ...[...new Set([firstMeasure, ...subgroupMetrics])].map((measure) =>
        createMetricColumn<Subgroup>(measure, ({ metrics }) => metrics),
      ),
    ],
    rows: listSubgroupRows(candidate, groups),
  })
}
