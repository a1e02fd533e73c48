// A model's performance in training, internal and external validation, side by side.
import type { ModelCard } from '#core/model/model'
import { listScoredHorizons } from '#core/model/horizons'
import { t } from '../../base/i18n'
import { formatHorizons, type NamedValidation } from './cohort-blocks'
import type { Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import type { ExternalResults } from '#core/model/validation'
import type { ValidationSummary } from '#core/report/validation-summary'
import { formatInterval, formatNumber, formatPercent } from '../../base/format'
import type { TableBlock } from '../../document/blocks'
import { joinSentences } from '../../document/wording'
import { createByMetricTable } from '../blocks/performance-tables'
import { getMetricFormatter, getMetricName } from '../metric-labels'

type MetricSet = Parameters<typeof createByMetricTable>[1][number]

/** The most important first. */
const REPORTED_METRICS = {
  binary: [
    'auc',
    'calibrationSlope',
    'observedExpected',
    'brier',
    'calibrationIntercept',
    'sensitivity',
    'specificity',
    'ppv',
    'npv',
  ],
  multiclass: ['auc', 'brier', 'calibrationSlope', 'accuracy', 'macroRecall', 'macroF1'],
  survival: [
    'cIndex',
    'auc',
    'calibrationSlope',
    'observedExpected',
    'brier',
    'scaledBrier',
    'unoC',
  ],
  regression: ['r2', 'rmse', 'regressionSlope', 'intervalCoverage', 'mae', 'regressionIntercept'],
} satisfies Record<string, MetricId[]>

/** The cohort's name, with its horizon where that is not the model's primary one. */
export function formatCohortHeading(model: ModelCard, { name, horizons }: NamedValidation): string {
  if (!horizons || horizons[0] === listScoredHorizons(model)[0]) return name
  return t('external.table.atHorizon', { name, time: formatHorizons(model, [horizons[0]]) })
}

export function createValidationTable(summary: ValidationSummary): TableBlock {
  const { model, apparent, internalRowCount, cohorts } = summary
  const recalibration = model.recalibrations.at(-1)
  const createSet = (name: string, count: number | null, metrics: Metrics): MetricSet => ({
    name:
      count === null ? name : t('external.table.withCount', { name, count: formatNumber(count) }),
    metrics: Object.fromEntries(
      listReportedMetrics(model).flatMap((id) => (metrics[id] ? [[id, metrics[id]]] : [])),
    ),
  })
  const sets = [
    ...(apparent
      ? [createSet(t('external.table.apparent'), model.development.rows, apparent)]
      : []),
    createSet(
      t(`external.table.${recalibration ? 'recalibrated' : 'internal'}`),
      recalibration?.rows ?? internalRowCount,
      model.performance.metrics,
    ),
    ...cohorts.map((cohort) =>
      createSet(formatCohortHeading(model, cohort), cohort.rows, cohort.metrics),
    ),
  ]
  const [horizon] = listScoredHorizons(model)
  const hint = joinSentences([
    t('external.table.intervals'),
    apparent && t('external.table.apparentHint'),
    !recalibration &&
      t('external.table.internalHint', {
        plan: t(`validation.plans.${model.development.validation.method}.name`),
      }),
    horizon !== undefined &&
      t('external.table.horizonHint', { time: formatHorizons(model, [horizon]) }),
    horizon === undefined &&
      model.threshold !== null &&
      t('external.table.thresholdHint', { threshold: formatPercent(model.threshold) }),
  ])
  const titleKey = cohorts.length > 0 ? 'title' : 'internalTitle'
  const title = t(`external.table.${apparent ? titleKey : 'validatedTitle'}`)
  return createByMetricTable({ title, hint }, sets)
}

/** The leading metrics in running text: "C-index 0.657 (95% CI 0.624 to 0.690)". */
export function describeEstimates(model: ModelCard, metrics: Metrics, maxCount = 4): string {
  const texts = listReportedMetrics(model).flatMap((id) => {
    const { value = null, low = null, high = null } = metrics[id] ?? {}
    if (value === null) return []
    const format = getMetricFormatter(id)
    return t(`external.report.${low === null ? 'value' : 'estimate'}`, {
      metric: getMetricName(id),
      value: format(value),
      interval: formatInterval(low, high, format),
    })
  })
  return texts.slice(0, maxCount).join(t('external.report.separator'))
}

/** The study's cohorts that could not validate `candidate`, unless they have done so since. */
export function listUnresolvedFailures(
  { cohorts }: ValidationSummary,
  { externalFailures = [] }: Partial<ExternalResults>,
): ExternalResults['externalFailures'] {
  return externalFailures.filter(
    (failure) => !cohorts.some(({ dataHash }) => dataHash === failure.dataHash),
  )
}

function listReportedMetrics({ development, classes }: ModelCard): MetricId[] {
  if (development.outcomeType === 'regression') return REPORTED_METRICS.regression
  if (development.outcomeType === 'survival') return REPORTED_METRICS.survival
  return REPORTED_METRICS[classes.length > 2 ? 'multiclass' : 'binary']
}
