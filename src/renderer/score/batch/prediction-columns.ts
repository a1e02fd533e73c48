// The columns of a batch that show what the model predicts.
import type { BatchRow } from '#core/bedside/batch'
import type { ModelCard } from '#core/model/model'
import { listScoredHorizons } from '#core/model/horizons'
import { formatInterval, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass } from '../../base/labels'
import { formatClassName } from '../../base/class-labels'
import type { Column } from '../../components/columns'
import { findBandView } from '../../risk-bands/wording'
import { createMeasurementFormatter, formatHorizon } from '../../models/wording'

export function listPredictionColumns(model: ModelCard): Column<BatchRow>[] {
  if (model.development.measurement) return listMeasurementColumns(model)
  return [
    ...listRiskColumns(model),
    ...listBandColumns(model),
    {
      key: 'predicted',
      label: t('scoring.batch.predicted'),
      text: (row) => formatClass(model.classes[row.predicted] ?? ''),
    },
  ]
}

export function describePredictionColumns(model: ModelCard): string {
  const { development, threshold, outcome, classes } = model
  if (development.measurement) return t('scoring.measurement.meaning')
  if (threshold === null) return t('scoring.batch.likeliest')
  return t('scoring.batch.byThreshold', {
    event: formatClassName(outcome, classes[1]),
    threshold: formatPercent(threshold),
  })
}

function listRiskColumns(model: ModelCard): Column<BatchRow>[] {
  const horizons = listScoredHorizons(model)
  if (horizons.length > 1)
    return horizons
      .toSorted((a, b) => a - b)
      .map((time) => ({
        key: `risk${time}`,
        label: t('scoring.curve.riskBy', { time: formatHorizon(model, time) }),
        text: (row) => formatPercent(row.horizonRisks?.[horizons.indexOf(time)]),
        numeric: true,
      }))
  const hasEvent = model.threshold !== null
  return [
    {
      key: 'risk',
      label: t(hasEvent ? 'scoring.batch.risk' : 'scoring.batch.probability'),
      text: ({ risks, predicted }) => formatPercent(risks[hasEvent ? 1 : predicted]),
      numeric: true,
    },
  ]
}

function listBandColumns({ riskBands }: ModelCard): Column<BatchRow>[] {
  if (!riskBands) return []
  const keys = riskBands.advice.some(Boolean)
    ? (['label', 'advice'] as const)
    : (['label'] as const)
  return keys.map((key) => ({
    key: `band-${key}`,
    label: t(`riskBands.columns.${key}`),
    text: ({ risks }) => findBandView(riskBands, risks[1])?.[key] ?? '',
  }))
}

function listMeasurementColumns(model: ModelCard): Column<BatchRow>[] {
  const format = createMeasurementFormatter(model)
  return [
    {
      key: 'predicted',
      label: t('scoring.measurement.value'),
      text: ({ risks }) => format(risks[0]),
      numeric: true,
    },
    {
      key: 'interval',
      label: t('scoring.measurement.intervalName'),
      text: ({ interval }) => formatInterval(interval?.[0], interval?.[1], format),
      numeric: true,
    },
  ]
}
