// Which validated metrics a model is presented with, and where they were measured.
import type { MetricId } from '#core/metrics/registry'
import type { ModelCard } from '#core/model/model'
import { formatFollowUpTime, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { getModelTimeUnit } from '#core/model/time-unit'
import { formatList, joinSentences } from '../../document/wording'

const BINARY_METRICS: MetricId[] = [
  'auc',
  'sensitivity',
  'specificity',
  'ppv',
  'npv',
  'calibrationSlope',
]
const THRESHOLD_FREE_METRICS: MetricId[] = ['auc', 'brier', 'calibrationSlope']
const MULTICLASS_METRICS: MetricId[] = [
  'auc',
  'accuracy',
  'macroRecall',
  'macroF1',
  'brier',
  'calibrationSlope',
]

const SURVIVAL_METRICS: MetricId[] = [
  'cIndex',
  'auc',
  'brier',
  'calibrationSlope',
  'observedExpected',
]
const REGRESSION_METRICS: MetricId[] = ['r2', 'rmse', 'mae', 'regressionSlope', 'intervalCoverage']

export function areThresholdMetricsWithdrawn(model: ModelCard): boolean {
  return model.isThresholdPicked && model.recalibrations.length === 0
}

/** The first stands for the model where there is room for only one. */
export function listCardMetrics(model: ModelCard): MetricId[] {
  if (model.outcomeType === 'regression') return REGRESSION_METRICS
  if (model.outcomeType === 'survival') return SURVIVAL_METRICS
  if (model.classes.length > 2) return MULTICLASS_METRICS
  return areThresholdMetricsWithdrawn(model) ? THRESHOLD_FREE_METRICS : BINARY_METRICS
}

export function formatValidationSource(model: ModelCard): string {
  const last = model.recalibrations.at(-1)
  if (!last)
    return t('library.card.validatedBy', {
      plan: t(`validation.plans.${model.development.validation.method}.name`),
    })
  const method = t(`library.recalibration.methods.${last.method}`)
  const source = t('library.card.recalibratedOn', {
    method,
    dataset: last.dataName,
    rows: formatNumber(last.rows),
  })
  if (!last.unsupportedHorizons || !model.horizon) return source
  const unit = getModelTimeUnit(model.horizon)
  const times = formatList(last.unsupportedHorizons.map((time) => formatFollowUpTime(time, unit)))
  return joinSentences([source, t('external.notes.extrapolated', { times })])
}
