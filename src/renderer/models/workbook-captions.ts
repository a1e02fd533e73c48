import type { WorkbookCaptions } from '#core/model/requests'
import { listScoredHorizons } from '#core/model/horizons'
import type { LibraryModel } from '#core/workspace/library'
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'
import { describeStep } from '../prepare/describe-step'
import {
  createMeasurementFormatter,
  formatHorizon,
  formatProvenance,
  formatRiskTitle,
} from './wording'

/** As on screen, a risk never rounds to 0% or 100%. */
const RISK_FORMAT = '[<0.0005]"<0.1%";[>=0.9995]">99.9%";0.0%'

/** The texts of a formula workbook that the model's screens also show. */
export function createWorkbookCaptions(model: LibraryModel): WorkbookCaptions {
  return {
    title: formatRiskTitle(model),
    resultLabels: listResultLabels(model),
    // Zero with the measurement's decimals, such as 0.00, is also their format.
    numberFormat: model.development.measurement
      ? createMeasurementFormatter(model)(0)
      : RISK_FORMAT,
    steps: model.preparation?.scoringSteps.map((step) => describeStep(step)) ?? [],
    provenance: formatProvenance(model),
  }
}

/** In the order of the workbook's predictions. */
function listResultLabels(model: LibraryModel): string[] {
  if (model.outcomeType === 'regression')
    return [t('scoring.measurement.value'), t('spreadsheet.low'), t('spreadsheet.high')]
  if (model.outcomeType === 'survival')
    return listScoredHorizons(model).map((time) =>
      t('scoring.curve.riskBy', { time: formatHorizon(model, time) }),
    )
  return model.classes.length > 2 ? model.classes.map(formatClass) : [t('spreadsheet.risk')]
}
