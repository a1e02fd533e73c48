// Metric names and formats, and which of a candidate's estimates are shown together.
import { getSelectionCorrectedEstimate, type Comparison } from '#core/metrics/comparison'
import type { Estimate, Evaluation, Metrics } from '#core/metrics/evaluation'
import { listMetricIds, METRICS, type MetricId } from '#core/metrics/registry'
import { formatDecimal, formatNumber, formatPercent, type Formatter } from '../base/format'
import { t } from '../base/i18n'

/** A candidate of a run, or a saved model tested on other data. */
export type Evaluated = { name: string } & Evaluation

export const getMetricName = (measure: MetricId): string => t(`metrics.measures.${measure}.name`)

export const getMetricHelp = (measure: MetricId): string =>
  t(`metrics.measures.${measure}.explanation`)

export function getMetricFormatter(measure: MetricId): Formatter {
  const { isPercentage, hasOutcomeUnits } = METRICS[measure]
  if (hasOutcomeUnits) return formatMeasurement
  return isPercentage ? formatPercent : formatDecimal
}

/** A value in the outcome's units, to three significant digits and never rounding whole digits. */
export const formatMeasurement: Formatter = (value) => {
  const decimals = 2 - Math.floor(Math.log10(Math.abs(value || 1)))
  return decimals > 6 ? formatNumber(value) : formatDecimal(value, Math.max(0, decimals))
}

/** The measures that any of `sets` holds. Results stored by version 1 lack some. */
export function listApplicableMetrics(sets: readonly { metrics: Metrics }[]): MetricId[] {
  return listMetricIds().filter((id) => sets.some(({ metrics }) => id in metrics))
}

/** Rankings, curves and subgroups are never corrected for optimism, so these go beside them. */
export function getTestMetrics({ metrics, optimism }: Evaluation): Metrics {
  return optimism?.outOfBag ?? metrics
}

/**
 * The AUC corrected for selection, to show beside `candidate`'s headline metrics. Null if they are
 * corrected for optimism: it derives from the out-of-bag AUC, so the gap would be the estimator's.
 */
export function getSelectionCorrectedAuc(
  { name, optimism }: Evaluated,
  comparison: Comparison,
): Estimate | null {
  const corrected = getSelectionCorrectedEstimate(comparison)
  return name === comparison.best && !optimism && corrected?.value !== null ? corrected : null
}
