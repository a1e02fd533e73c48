// A model's development cohort, in words.
import type { ModelCard } from '#core/model/model'
import { formatInterval, formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass } from '../../base/labels'
import { listScoredHorizons } from '#core/model/horizons'
import { createMeasurementFormatter, formatHorizon } from '../wording'

export function describeDevelopmentSize({ development: { rows, patients } }: ModelCard): string {
  return t('library.card.size', { rows: formatNumber(rows), patients: formatNumber(patients) })
}

export function listOutcomeCounts(model: ModelCard): string[] {
  const { rows, classCounts, censoring, measurement, competingLevels } = model.development
  if (measurement) {
    const format = createMeasurementFormatter(model)
    const { mean, standardDeviation, min, max } = measurement.range
    const values = { mean: format(mean), spread: format(standardDeviation) }
    const range = formatInterval(min, max, formatNumber)
    return [t('scoring.card.measurement', { ...values, range, outcome: model.outcome })]
  }
  const { censoredCount = 0, kaplanMeierRisk } = censoring ?? {}
  const classes = model.classes.map((name, index) => {
    const className = model.horizon
      ? t(`censoring.groups.${index === 1 ? 'event' : 'noEvent'}`)
      : `“${formatClass(name)}”`
    const label = t('scoring.card.count', {
      name: className,
      count: formatNumber(classCounts[index]),
    })
    return censoredCount > 0 ? label : `${label} (${formatPercent(classCounts[index] / rows)})`
  })
  if (censoredCount > 0)
    classes.push(t('scoring.card.censored', { count: formatNumber(censoredCount) }))
  const horizons = listScoredHorizons(model)
  const observedRisks = censoring?.horizonRisks ?? [kaplanMeierRisk]
  const riskLines = horizons
    .toSorted((a, b) => a - b)
    .map((time) =>
      t(`scoring.card.${competingLevels ? 'incidenceBy' : 'riskBy'}`, {
        time: formatHorizon(model, time),
        risk: formatPercent(observedRisks[horizons.indexOf(time)]),
      }),
    )
  if (horizons.length === 0 && censoredCount > 0)
    riskLines.push(t('scoring.card.kaplanMeierRisk', { risk: formatPercent(kaplanMeierRisk) }))
  return [...classes, ...riskLines]
}
