// Formats the threshold rule and its metrics for display.
import { createMessage, type Message } from '#core/base/messages'
import type { Estimate, ThresholdRow } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import type { ThresholdRule } from '#core/metrics/threshold'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { RATES } from './operating-point'

const UNDEFINED_REASONS = {
  sensitivity: 'noEvents',
  specificity: 'oneOutcome',
  ppv: 'noneFlagged',
  npv: 'allFlagged',
} as const

export function createValidatedNote(rule: ThresholdRule, threshold: number): Message {
  const name =
    typeof rule === 'object'
      ? t('results.threshold.rules.sensitivity', { target: formatPercent(rule.sensitivity) })
      : t(`results.threshold.rules.${typeof rule === 'number' ? 'fixed' : rule}`)
  return createMessage('results.threshold.validated', {
    rule: name,
    threshold: formatPercent(threshold),
  })
}

export function getPickedRates(row: ThresholdRow): Partial<Record<MetricId, Estimate>> {
  return Object.fromEntries(
    RATES.map((rate): [MetricId, Estimate] => {
      const value = row[rate]
      const reason =
        value === null
          ? createMessage(`metrics.undefined.${UNDEFINED_REASONS[rate]}`)
          : createMessage('results.threshold.notValidated')
      return [rate, { value, low: null, high: null, method: null, reason }]
    }),
  )
}
