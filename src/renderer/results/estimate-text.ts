// Estimates in running text.
import type { Estimate, Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { formatInterval, formatPValue } from '../base/format'
import { t } from '../base/i18n'
import { formatClauses, toRunningText } from '../document/wording'
import { getMetricFormatter, getMetricName } from './metric-labels'

const PREFIX = 'report.prose.terms'

export function formatMetricName(id: MetricId): string {
  return toRunningText(getMetricName(id))
}

/** "0.812 (95% CI 0.790 to 0.834)". */
export function formatMetricEstimate(id: MetricId, { value, low, high }: Estimate): string {
  const format = getMetricFormatter(id)
  if (low === null) return format(value)
  return t(`${PREFIX}.estimate`, {
    value: format(value),
    interval: formatInterval(low, high, format),
  })
}

/** "the AUC was … and the Brier score was …", of those `ids` that have a value; else empty. */
export function formatMetricClauses(metrics: Metrics, ids: readonly MetricId[]): string {
  const clauses = ids.flatMap((id) => {
    const estimate = metrics[id]
    if (!estimate || estimate.value === null) return []
    const values = { metric: formatMetricName(id), estimate: formatMetricEstimate(id, estimate) }
    return t(`${PREFIX}.metric`, values)
  })
  return formatClauses(clauses)
}

/** "P < 0.001" or "P = 0.023". */
export function formatPStatement(pValue: number | null): string {
  const text = formatPValue(pValue)
  return t(`${PREFIX}.${text.startsWith('<') ? 'pBelow' : 'pEqual'}`, {
    value: text.replace('<', ''),
  })
}
