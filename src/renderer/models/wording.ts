// Text formatting of a model and its predictors, shared by all views.
import type { Message } from '#core/base/messages'
import { requireEstimate } from '#core/metrics/evaluation'
import { listCardMetrics } from './card/performance'
import type { LibraryModel } from '#core/workspace/library'
import type { ModelCard, ModelPredictor } from '#core/model/model'
import {
  createSpreadFormatter,
  formatEstimate,
  formatFollowUpTime,
  formatInterval,
  formatNumber,
  type Formatter,
} from '../base/format'
import { t } from '../base/i18n'
import { formatClass, formatColumn, useLabels, getLabeller } from '../base/labels'
import { isGenericClassName } from '../base/class-labels'
import { listPredictorLabels } from '#core/model/labels'
import { getModelTimeUnit } from '#core/model/time-unit'
import { getPrimaryHorizon, type TimeUnit } from '#core/table/horizons'

const NO_THEN_YES = /^(0|no|n|false|否|无)\n(1|yes|y|true|是|有)$/i

/** Applies the labels of the model that a page shows. */
export function useModelLabels(getModel: () => ModelCard | undefined): void {
  useLabels(() => {
    const model = getModel()
    if (!model) return undefined
    const { outcome, outcomeType } = model
    return { labels: listPredictorLabels(model), outcome, outcomeType }
  })
}

/** What the model predicts, at its primary horizon if it has any. */
export function formatRiskTitle(model: ModelCard): string {
  const { outcome, classes, horizon } = model
  if (model.outcomeType === 'regression') return t('library.risk.measurement', { outcome })
  if (classes.length > 2) return t('library.risk.ranked', { outcome })
  const values = {
    outcome,
    event: classes[1],
    ...(horizon && { followUp: horizon.followUp, time: getPrimaryHorizon(horizon) }),
  }
  const code = selectLabelledRiskCode(outcome, classes)
  const risk = t(`library.risk.${code ?? 'event'}`, values)
  if (!horizon) return risk
  if (getTimeUnit(model))
    return t('library.risk.byTime', {
      risk,
      time: formatHorizon(model, getPrimaryHorizon(horizon)),
    })
  if (!code) return t('library.risk.byHorizon', values)
  const unit = getLabeller().getLabels(horizon.followUp)?.unit
  return unit
    ? t('library.risk.within', { ...values, risk, unit })
    : t('library.risk.until', { ...values, risk })
}

export function getTimeUnit({ horizon }: Pick<ModelCard, 'horizon'>): TimeUnit | undefined {
  return horizon ? getModelTimeUnit(horizon) : undefined
}

/** "5 years"; without a unit, the time with the name of its column. */
export function formatHorizon(model: Pick<ModelCard, 'horizon'>, time: number): string {
  const unit = getTimeUnit(model)
  const text = formatFollowUpTime(time, unit)
  return unit ? text : `${formatColumn(model.horizon?.followUp ?? '')} = ${text}`
}

export function createMeasurementFormatter({ development }: ModelCard): Formatter {
  return createSpreadFormatter(development.measurement?.range.standardDeviation ?? 1)
}

/** Undefined unless a label names the event by itself. */
function selectLabelledRiskCode(
  outcome: string,
  classes: string[],
): 'ofOutcome' | 'ofEvent' | 'ofEventInOutcome' | undefined {
  const [noEvent, event] = classes.map(formatClass)
  const hasOutcomeLabel = Boolean(getLabeller().getLabels(outcome)?.label)
  if (hasOutcomeLabel && NO_THEN_YES.test(`${noEvent}\n${event}`)) return 'ofOutcome'
  if (event === classes[1] || isGenericClassName(event)) return undefined
  return hasOutcomeLabel ? 'ofEventInOutcome' : 'ofEvent'
}

export function formatRange({ range }: ModelPredictor): string {
  return formatInterval(range?.min, range?.max, formatNumber)
}

export function shortenChecksum(checksum: string): string {
  return checksum.slice(0, 12)
}

export function listCautionMessages({ cautions }: Pick<LibraryModel, 'cautions'>): Message[] {
  return cautions.flatMap(({ summary, findings }) => [summary, ...findings])
}

/** The cohort in which the model's leading metric was measured, and its size. */
export function formatProvenance(model: LibraryModel): string {
  const recalibration = model.recalibrations.at(-1)
  const [metric] = listCardMetrics(model)
  const values = {
    patients: formatNumber(model.development.patients),
    metric: t(`metrics.measures.${metric}.name`),
    estimate: formatEstimate(requireEstimate(model.performance.metrics, metric)),
    checksum: shortenChecksum(model.checksum),
  }
  if (!recalibration) return t('scoring.sheet.provenance', values)
  const { dataName: dataset, rows } = recalibration
  return t('scoring.sheet.recalibratedProvenance', { ...values, dataset, rows: formatNumber(rows) })
}
