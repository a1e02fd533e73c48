// The random-effects summary of leave-one-site-out validation: a table and forest plots.
import type { SiteSummary } from '#core/metrics/site-summary'
import {
  formatDecimal,
  formatEstimate,
  formatInterval,
  formatWholePercent,
} from '../../base/format'
import { t } from '../../base/i18n'
import { createIntervalChart } from '../../charts/interval-chart'
import { createNumberColumn, type Column } from '../../components/columns'
import {
  createFigure,
  createParagraph,
  createTableBlock,
  type FigureBlock,
  type TableBlock,
} from '../../document/blocks'
import { formatQuotedNames } from '../../document/wording'
import { getMetricFormatter, getMetricName } from '../metric-labels'

/** A forest plot of more sites would be too small to read, so it shows the summary alone. */
const MAX_PLOTTED_SITES = 40

type Pooled = NonNullable<SiteSummary['pooled']>

function createPooledColumn(
  key: 'mean' | 'prediction' | 'tau' | 'iSquared',
  formatCell: (pooled: Pooled, summary: SiteSummary) => string,
): Column<SiteSummary> {
  return {
    key,
    label: t(`sites.columns.${key}`),
    value: (row) => (row.pooled ? formatCell(row.pooled, row) : t('results.undefined')),
  }
}

function listNotes({ id, excludedSites, pooled }: SiteSummary): string[] {
  const measure = getMetricName(id)
  const names = formatQuotedNames(excludedSites)
  return [
    ...(excludedSites.length > 0 ? [t('sites.excluded', { measure, names })] : []),
    ...(pooled ? [] : [t('sites.tooFew', { measure })]),
  ]
}

export function createSiteTable(summaries: readonly SiteSummary[]): TableBlock {
  return createTableBlock<SiteSummary>({
    title: t('sites.table'),
    hint: t('sites.tableHint'),
    columns: [
      { key: 'name', label: t('results.measure'), value: ({ id }) => getMetricName(id) },
      createNumberColumn('sites', t('sites.columns.count'), ({ sites }) => sites.length),
      createPooledColumn('mean', ({ mean }, { id }) =>
        formatEstimate(mean, getMetricFormatter(id)),
      ),
      createPooledColumn('prediction', ({ prediction: { low, high } }, { id }) =>
        formatInterval(low, high, getMetricFormatter(id)),
      ),
      createPooledColumn('tau', ({ tau }, { scale }) =>
        t(`sites.scales.${scale}`, { value: formatDecimal(tau) }),
      ),
      createPooledColumn('iSquared', ({ iSquared }) => formatWholePercent(iSquared)),
    ],
    rows: summaries,
    after: summaries.flatMap(listNotes).map((note) => createParagraph(note, 'muted')),
  })
}

export function createSiteFigure({ id, sites, pooled }: SiteSummary): FigureBlock | null {
  if (!pooled) return null
  const [measure, format] = [getMetricName(id), getMetricFormatter(id)]
  const plottedSites = sites.length > MAX_PLOTTED_SITES ? [] : sites
  const chart = createIntervalChart({
    items: [
      ...plottedSites.map((site) => ({ ...site, label: site.name })),
      { ...pooled.mean, label: t('sites.columns.mean') },
      { ...pooled.prediction, label: t('sites.columns.prediction') },
    ],
    x: { title: measure, format },
    reference: pooled.mean.value,
    format,
  })
  return createFigure(t('sites.figure', { measure }), t('sites.figureHint'), chart)
}
