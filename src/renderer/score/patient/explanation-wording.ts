// The texts of what raised and lowered a patient's prediction.
import type { ModelCard } from '#core/model/model'
import type { PatientExplanation } from '#core/scoring/one-patient'
import { formatDecimal, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass, formatColumn, formatLevel } from '../../base/labels'
import type { WaterfallStep } from '../../charts/waterfall-chart'
import { createMeasurementFormatter } from '../../models/wording'

export interface ExplanationView {
  title: string
  description: string
  /** The unit of each bar's `start` and `end`. */
  axisTitle: string
  /** The largest first. The last starts at the baseline, and the first ends at the prediction. */
  bars: WaterfallStep[]
  names: Record<'rise' | 'fall' | 'start' | 'end', string>
}

export function describeExplanation(
  model: ModelCard,
  explanation: PatientExplanation,
): ExplanationView {
  const { largest, rest, isImprecise, method, baseline, risk, classIndex } = explanation
  const bars = largest.map(({ predictor, value, isMissing, text }) => {
    const { name } = model.predictors[predictor]
    const valueText = isMissing ? t('scoring.one.missing') : formatLevel(name, text)
    return { label: `${formatColumn(name)} = ${valueText}`, value }
  })
  if (rest !== null) bars.push({ label: t('scoring.why.rest'), value: rest })
  const { measurement } = model.development
  const format = measurement ? createMeasurementFormatter(model) : formatPercent
  const title =
    model.classes.length <= 2
      ? t('scoring.why.title')
      : t('scoring.why.titleOf', { name: formatClass(model.classes[classIndex]) })
  return {
    title: t('scoring.why.withMethod', { title }),
    description: t(`scoring.why.${isImprecise ? 'rough' : method}`, {
      baseline: format(baseline),
      risk: format(risk),
    }),
    axisTitle: measurement ? formatColumn(model.outcome) : t('scoring.why.axis'),
    bars: toWaterfallSteps(bars, risk, measurement ? 1 : 100),
    names: {
      rise: t('scoring.why.raises'),
      fall: t('scoring.why.lowers'),
      start: t('scoring.why.baseline', { value: format(baseline) }),
      end: t('scoring.why.patient', { value: format(risk) }),
    },
  }
}

function toWaterfallSteps(
  parts: { label: string; value: number }[],
  prediction: number,
  scale: number,
): WaterfallStep[] {
  const largest = scale * Math.max(0, ...parts.map(({ value }) => Math.abs(value)))
  const decimals = largest >= 1 ? 1 : Math.min(6, 1 - Math.floor(Math.log10(largest)))
  let start = scale * prediction
  return parts.map(({ label, value }) => {
    const end = start
    start -= scale * value
    const changeText = `${value > 0 ? '+' : '−'}${formatDecimal(scale * Math.abs(value), decimals)}`
    return { label, start, end, changeText }
  })
}
