// A study's validation plan, threshold rule and expected time, in words.
import type { ThresholdRule } from '#core/metrics/threshold'
import type { ResamplingSpec } from '#core/resampling/plan'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'

export const THRESHOLD_KINDS = ['prevalence', 'youden', 'sensitivity', 'fixed'] as const
export type ThresholdKind = (typeof THRESHOLD_KINDS)[number]

export function getThresholdKind(rule: ThresholdRule): ThresholdKind {
  return typeof rule === 'string' ? rule : typeof rule === 'number' ? 'fixed' : 'sensitivity'
}

/** The risk or the sensitivity that a rule states, if it states one. */
export function getThresholdValue(rule: ThresholdRule): number | null {
  return typeof rule === 'string' ? null : typeof rule === 'number' ? rule : rule.sensitivity
}

export function describeThreshold(rule: ThresholdRule): string {
  const percent = formatNumber(100 * (getThresholdValue(rule) ?? 0))
  return t(`candidates.threshold.kinds.${getThresholdKind(rule)}.words`, { percent })
}

export function describePlan(plan: ResamplingSpec): string {
  const percent = 'testFraction' in plan ? formatNumber(100 * plan.testFraction) : ''
  const key = plan.method === 'date' && plan.cutOff ? 'cutOff' : plan.method
  return t(`candidates.plan.words.${key}`, { ...plan, percent })
}

/** Formats `seconds` with coarse rounding, since it is an estimate. */
export function formatApproximateDuration(seconds: number): string {
  if (seconds < 10) return t('candidates.time.moments')
  if (seconds < 55) return t('candidates.time.seconds', { count: 10 * Math.round(seconds / 10) })
  const minutes = Math.round(seconds / 60)
  if (minutes < 90)
    return t('candidates.time.minutes', {
      count: minutes < 15 ? minutes : 5 * Math.round(minutes / 5),
    })
  return t('candidates.time.hours', { count: formatNumber(Math.round(minutes / 60)) })
}
