// The role of each column in a draft. It follows `assignRoles`, but needs no cells and
// accepts a draft that cannot run yet.
import type { ColumnType } from '../table/table'
import type { StudyDraft } from '../spec/draft'
import {
  getDefaultType,
  getDeclaredPredictorType,
  isNonPredictorType,
  getExplicitType,
} from './type-overrides'
import type { TableSchema, SchemaColumn } from './table-schema'
import { listFollowUpColumns } from '../table/horizons'
import type { OutcomeTypeId } from '../table/frame'

export type Role = 'outcome' | 'patientId' | 'site' | 'date' | 'followUp'

export function getPatientColumn(draft: StudyDraft, schema: TableSchema): string | null {
  if (draft.patientId !== undefined) return draft.patientId
  const roleColumns = [draft.outcome, draft.site, draft.date, ...listFollowUpColumns(draft.horizon)]
  return roleColumns.some((name) => name === schema.patientId) ? null : schema.patientId
}

/** The columns that serve as something other than a predictor. */
export function getColumnRoles(draft: StudyDraft, schema: TableSchema): Map<string, Role> {
  const roles: [string | null | undefined, Role][] = [
    [draft.site, 'site'],
    [draft.date, 'date'],
    [draft.horizon?.followUp, 'followUp'],
    [getPatientColumn(draft, schema), 'patientId'],
    [draft.outcome, 'outcome'],
  ]
  return new Map(roles.filter((entry): entry is [string, Role] => typeof entry[0] === 'string'))
}

/** The type that a column has, or would have, as a predictor. */
export function getPredictorType(draft: StudyDraft, column: SchemaColumn): ColumnType {
  return getDeclaredPredictorType(draft, column.name) ?? getDefaultType(draft, column)
}

export function listDraftPredictors(draft: StudyDraft, schema: TableSchema): SchemaColumn[] {
  const excluded = new Set(draft.exclude)
  const remaining = schema.columns.filter(({ name }) => !excluded.has(name))
  if (draft.predictors) {
    const listedNames = new Set(draft.predictors)
    return remaining.filter(({ name }) => listedNames.has(name))
  }
  const roles = getColumnRoles(draft, schema)
  return remaining.filter(({ name, reason }) => {
    const type = getExplicitType(draft, name)
    if (roles.has(name) || isNonPredictorType(type)) return false
    return reason === null || (reason === 'text' && type !== undefined)
  })
}

/** What a draft predicts. It follows `resolveOutcomeType`, but any horizon makes it survival. */
export function getDraftOutcomeType(draft: StudyDraft, schema: TableSchema): OutcomeTypeId {
  const { outcomeType, outcome, horizon, event, classes } = draft
  if (horizon) return 'survival'
  if (outcomeType) return outcomeType === 'continuous' ? 'regression' : 'classification'
  const isMeasurement = schema.columns.find(({ name }) => name === outcome)?.isMeasurement
  return isMeasurement && (event ?? classes) === undefined ? 'regression' : 'classification'
}
