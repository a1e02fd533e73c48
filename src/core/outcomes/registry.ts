import type { StudyColumns } from '../spec/columns'
import type { Study } from '../spec/study'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId } from '../table/frame'
import { classification } from './classification/classification'
import type { OutcomeType } from './outcome-type'
import { isMeasurement } from './regression/measurement-column'
import { regression } from './regression/regression'
import { survival } from './survival/survival'

const OUTCOME_TYPES: Record<OutcomeTypeId, OutcomeType> = { classification, survival, regression }

export function getOutcomeType(labels: { outcomeType?: OutcomeTypeId }): OutcomeType {
  return OUTCOME_TYPES[labels.outcomeType ?? DEFAULT_OUTCOME_TYPE]
}

export function resolveOutcomeType(columns: StudyColumns, study: Study): OutcomeTypeId {
  const { outcomeType, horizon, prevalence, event, classes } = study
  if (outcomeType) return outcomeType === 'continuous' ? 'regression' : 'classification'
  // A sample drawn by outcome gives no risk sets.
  if (horizon) return prevalence === undefined ? 'survival' : 'classification'
  const hasLevels = (event ?? classes) !== undefined
  return !hasLevels && isMeasurement(columns.get(study.outcome, 'outcome'))
    ? 'regression'
    : 'classification'
}
