// Formats conditions and contrasts as text.
import type { Condition } from '#core/explain/effects'
import { formatFullPrecision } from '#core/explain/equation'
import type { PredictorChange } from '#core/explain/contrasts'
import type { RegressionExplanation } from '#core/explain/regression'
import { formatFollowUpTime, formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { formatLevel, listCodedLevels } from '../base/labels'
import { getPrimaryHorizon } from '#core/table/horizons'

export const OPEN_END_SIGNS = { below: '≤ ', above: '≥ ' }

/** A longer limit is a computed value rather than a measurement, and is rounded. */
const MAX_LIMIT_LENGTH = 10

function formatLimit(value: number): string {
  const full = formatFullPrecision(value)
  return full.length > MAX_LIMIT_LENGTH ? formatFullPrecision(Number(value.toPrecision(6))) : full
}

export function formatCondition(predictor: string, condition: Condition): string {
  if ('level' in condition) return formatLevel(predictor, condition.level)
  if ('isMissing' in condition)
    return t(condition.isMissing ? 'explain.missing' : 'explain.recorded')
  const { from, below } = condition
  const codes = listCodedLevels(predictor)?.filter(
    (code) => Number(code) >= (from ?? -Infinity) && Number(code) < (below ?? Infinity),
  )
  if (codes?.length) return codes.map((code) => formatLevel(predictor, code)).join(' / ')
  if (from === null) return below === null ? t('explain.anyValue') : `< ${formatLimit(below)}`
  if (below === null) return `≥ ${formatLimit(from)}`
  return t('explain.band', { from: formatLimit(from), below: formatLimit(below) })
}

export function formatChange(predictor: string, change: PredictorChange): string {
  const formatConditions = (conditions: Condition[]): string =>
    conditions.map((condition) => formatCondition(predictor, condition)).join(' / ')
  if (change.kind === 'groups')
    return t('explain.odds.against', {
      to: formatConditions(change.to),
      from: formatConditions(change.from),
    })
  if (change.kind === 'values')
    return t('explain.odds.against', {
      to: formatFullPrecision(change.to),
      from: formatFullPrecision(change.from),
    })
  const codes = listCodedLevels(predictor)
  if (
    change.kind === 'unit' &&
    !change.limits &&
    codes?.length === 2 &&
    Number(codes[1]) - Number(codes[0]) === change.size
  )
    return t('explain.odds.against', {
      to: formatLevel(predictor, codes[1]),
      from: formatLevel(predictor, codes[0]),
    })
  const step =
    change.kind === 'unit'
      ? t('explain.odds.perUnit', { size: formatNumber(change.size) })
      : t(change.shift === 0 ? 'explain.odds.perDoubling' : 'explain.odds.perShiftedDoubling', {
          shift: formatLimit(change.shift),
        })
  if (!change.limits) return step
  const [low, high] = change.limits.map(formatNumber)
  return t('explain.odds.within', { step, low, high })
}

/** The event at any time. For a binary outcome only. */
export function formatEventName({ outcome, classes }: RegressionExplanation): string {
  return t('explain.event', { outcome, class: classes[1] })
}

/** The event by the primary horizon, if there is one. */
export function formatEvent(explanation: RegressionExplanation): string {
  const { horizon } = explanation
  const event = formatEventName(explanation)
  if (!horizon) return event
  const { followUp, unit } = horizon
  const time = formatFollowUpTime(getPrimaryHorizon(horizon), unit)
  return t(unit ? 'explain.byTime' : 'explain.byHorizon', { event, followUp, time })
}
