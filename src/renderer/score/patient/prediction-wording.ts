// The texts of a patient's risks over time, and of a predicted measurement.
import type { ModelCard } from '#core/model/model'
import type { PatientScore, TimedRisk } from '#core/scoring/one-patient'
import { toWholeYears } from '#core/table/horizons'
import { formatInterval, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatColumn } from '../../base/labels'
import { createMeasurementFormatter, formatHorizon, getTimeUnit } from '../../models/wording'

export interface CurveView {
  title: string
  description: string
  xTitle: string
  yTitle: string
  /** Time on the axis, and probability. */
  points: [number, number][]
  /** Those of `points` that are at a horizon. */
  horizonPoints: [number, number][]
}

/** Empty unless the model has several horizons. */
export function listHorizonRisks(
  model: ModelCard,
  { horizonRisks = [] }: PatientScore,
): { label: string; text: string }[] {
  if (horizonRisks.length < 2) return []
  return horizonRisks.map(({ time, risk }) => ({
    label: formatHorizon(model, time),
    text: formatPercent(risk),
  }))
}

/** Event-free survival; under competing events its complement is no risk, so cumulative incidence. */
export function describeCurve(model: ModelCard, score: PatientScore): CurveView | undefined {
  const { curve, horizonRisks = [] } = score
  if (!curve || !model.horizon) return undefined
  const kind = model.development.competingLevels ? 'incidence' : 'survival'
  const maxTime = curve[curve.length - 1].time
  const unit = getTimeUnit(model)
  const years = unit === 'days' ? toWholeYears(maxTime, unit) : undefined
  const isInYears = years !== undefined && years > 1
  const toPoint = ({ time, risk }: TimedRisk): [number, number] => [
    isInYears ? (time * years) / maxTime : time,
    kind === 'survival' ? 1 - risk : risk,
  ]
  return {
    title: t(`scoring.curve.${kind}.title`),
    description: t(`scoring.curve.${kind}.description`),
    xTitle: unit
      ? t(`scoring.curve.time.${isInYears ? 'years' : unit}`)
      : formatColumn(model.horizon.followUp),
    yTitle: t(`scoring.curve.${kind}.axis`),
    points: curve.map(toPoint),
    horizonPoints: horizonRisks.map(toPoint),
  }
}

/** Undefined unless the outcome is continuous. */
export function describeMeasurement(
  model: ModelCard,
  { risks: [value], interval }: PatientScore,
): { value: string; unit: string; interval: string } | undefined {
  if (!interval) return undefined
  const format = createMeasurementFormatter(model)
  const unit = model.development.measurement?.unit ?? ''
  const limits = `${formatInterval(...interval, format)} ${unit}`.trim()
  return { value: format(value), unit, interval: t('scoring.measurement.interval', { limits }) }
}
