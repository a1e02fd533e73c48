// The texts of a patient's bootstrap interval.
import type { PatientInterval } from '#core/explain/uncertainty/patient-interval'
import type { ModelCard } from '#core/model/model'
import { getOutcomePredictor } from '#core/predictors/outcome-predictor'
import { getPrimaryHorizon } from '#core/table/horizons'
import { formatInterval, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass } from '../../base/labels'
import { createMeasurementFormatter, formatHorizon } from '../../models/wording'

/** With more than two classes, describes the interval of the `predicted` one. */
export function describePatientInterval(
  model: ModelCard,
  { limits, refitCount: count }: PatientInterval,
  predicted: number,
): { limits: string; meaning: string } {
  const { classes, horizon, development } = model
  const index = getOutcomePredictor(model).selectExplainedIndex(classes.length, predicted)
  if (development.measurement) {
    const text = formatInterval(...limits[index], createMeasurementFormatter(model))
    return {
      limits: t('uncertainty.patient.ofValue', {
        limits: `${text} ${development.measurement.unit}`.trim(),
      }),
      meaning: t('uncertainty.patient.valueMeaning', { count }),
    }
  }
  const subject = classes.length > 2 ? 'ofClass' : horizon ? 'ofHorizon' : 'ofRisk'
  return {
    limits: t(`uncertainty.patient.${subject}`, {
      limits: formatInterval(...limits[index], formatPercent),
      name: formatClass(classes[index]),
      time: horizon ? formatHorizon(model, getPrimaryHorizon(horizon)) : '',
    }),
    meaning: t('uncertainty.patient.riskMeaning', { count }),
  }
}
