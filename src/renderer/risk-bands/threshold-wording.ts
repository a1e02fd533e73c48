// A threshold as a trade-off. Acting from a risk p accepts (1 − p) / p false alarms to avoid one
// missed event (Pauker and Kassirer, New England Journal of Medicine, 1975).
import type { ModelCard } from '#core/model/model'
import type { RunResults } from '#core/run/results'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'

export const toFalseAlarmCount = (threshold: number): number => (1 - threshold) / threshold

export const toThreshold = (falseAlarmCount: number): number => 1 / (1 + falseAlarmCount)

export function describeTradeOff(threshold: number): string {
  const alarmCount = toFalseAlarmCount(threshold)
  const formatRatio = (ratio: number): string => formatNumber(Number(ratio.toPrecision(2)))
  return alarmCount >= 1
    ? t('riskBands.threshold.missIsWorse', { ratio: formatRatio(alarmCount) })
    : t('riskBands.threshold.alarmIsWorse', { ratio: formatRatio(1 / alarmCount) })
}

/** Empty unless a run's headline measures are at the default threshold. */
export function describeThresholdStandIn({ classes, survival, study }: RunResults): string {
  const isDefault = classes.length === 2 && !survival && study.threshold === 'prevalence'
  return isDefault ? t('riskBands.threshold.standIn') : ''
}

/** Empty for a threshold that the study stated or derived by a chosen rule. */
export function describeThresholdOrigin({ isThresholdPicked, development }: ModelCard): string {
  if (isThresholdPicked) return t('library.card.picked')
  return development.hasDefaultThreshold ? t('riskBands.threshold.standIn') : ''
}
