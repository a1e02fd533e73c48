import type { Importance } from '#core/explain/importance'
import type { PartialDependence } from '#core/explain/partial-dependence'
import type { Axis } from '../charts/axes'
import { createBarChart } from '../charts/bar-chart'
import type { Chart } from '../charts/chart'
import { createIntervalChart } from '../charts/interval-chart'
import { createLineChart } from '../charts/line-chart'
import { formatProportion } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn, formatLevel, getPageOutcomeType, listCodedLevels } from '../base/labels'

export const MAX_DRAWN = 20

export const predictsRisk = (): boolean => getPageOutcomeType() !== 'regression'

/** The chart shows the first `MAX_DRAWN` predictors; the CSV has all. */
export function createImportanceChart({ predictors }: Importance): Chart {
  const x = { title: t('explain.importance.axis') }
  const items = predictors
    .slice(0, MAX_DRAWN)
    .map((predictor) => ({ ...predictor, label: formatColumn(predictor.name) }))
  return {
    ...createIntervalChart({ items, x, reference: 0 }),
    rows: [
      [t('explain.predictor'), x.title, t('explain.lowest'), t('explain.highest')],
      ...predictors.map(({ name, value, low, high }) => [formatColumn(name), value, low, high]),
    ],
  }
}

export function createDependenceChart(
  { predictor, points }: PartialDependence,
  classIndex: number,
): Chart {
  const name = t('explain.dependence.axis')
  const risk: Axis = { title: name, ...(predictsRisk() && { min: 0, format: formatProportion }) }
  const risks = points.map(({ risks }) => risks[classIndex])
  const title = formatColumn(predictor)
  if (typeof points[0]?.value === 'string' || listCodedLevels(predictor)) {
    const labels = points.map(({ value }) => `${title}: ${formatLevel(predictor, String(value))}`)
    return createBarChart({ labels, series: [{ name, values: risks }], x: risk })
  }
  const line = points.map(({ value }, index) => [Number(value), risks[index]] as const)
  return createLineChart({
    x: { title },
    y: risk,
    series: [{ name, points: line, style: 'dotted' }],
  })
}
