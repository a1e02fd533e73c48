// Which columns a study predicts from, and which column identifies its patients.
import { listIdentifierColumns, suggestRoles } from '../audit/roles'
import { UserError, formatQuotedList, createMessage, type Message } from '../base/messages'
import type { Table } from '../table/table'
import type { StudyColumns } from '../spec/columns'
import { ALL_PREDICTORS, isNonPredictorType, getExplicitType } from './type-overrides'
import { inferPatients } from './infer-patients'
import type { Study } from '../spec/study'
import { listFollowUpColumns } from '../table/horizons'

interface AssignedRoles {
  patientId: string | null
  /** Each table row's patient, where the values show repeats and no column identifies them. */
  inferredPatients?: Int32Array
  /** For every candidate that names none of its own. */
  predictors: string[]
  notes: Message[]
}

export function assignRoles(table: Table, columns: StudyColumns, study: Study): AssignedRoles {
  for (const name of study.exclude) columns.get(name, 'exclude')
  for (const name of Object.keys(study.types))
    if (name !== ALL_PREDICTORS) columns.get(name, 'types')

  const suggested = suggestRoles(table)
  const notes: Message[] = []
  const { outcome, site, date, horizon } = study
  const roleColumns = [outcome, site, date, ...listFollowUpColumns(horizon)]
  let patientId = study.patientId ?? null
  if (
    study.patientId === undefined &&
    suggested.patientId &&
    !roleColumns.includes(suggested.patientId)
  ) {
    patientId = suggested.patientId
    notes.push(createMessage('study.notes.patientColumn', { name: patientId }))
  }
  if (patientId === outcome) throw new UserError('study.errors.hasAnotherRole', { name: outcome })

  const listedPredictors = [study, ...(study.candidates ?? [])].flatMap(
    ({ predictors }) => predictors ?? [],
  )
  for (const name of listedPredictors) {
    columns.get(name, 'predictors')
    if ([outcome, patientId, horizon?.followUp].includes(name))
      throw new UserError('study.errors.hasAnotherRole', { name })
  }

  const ignored = listIdentifierColumns(suggested.notPredictors).add(outcome)
  if (horizon) ignored.add(horizon.followUp)
  const isUnanswered = study.patientId === undefined && patientId === null
  const inferred = isUnanswered ? inferPatients(table, ignored) : null
  if (inferred) notes.push(inferred.evidence)
  const inferredPatients = inferred?.patients

  const excluded = new Set(study.exclude)
  if (study.predictors) {
    const predictors = [...new Set(study.predictors)].filter((name) => !excluded.has(name))
    return { patientId, inferredPatients, predictors, notes }
  }
  for (const name of [...roleColumns, patientId]) if (name) excluded.add(name)
  // Giving free text a type makes it a predictor. An identifier stays one, whatever its type.
  const unsuitable = suggested.notPredictors
    .filter(({ column, reason }) => reason !== 'text' || !getExplicitType(study, column))
    .map(({ column }) => column)
  const nonPredictorColumns = Object.keys(study.types).filter((name) =>
    isNonPredictorType(getExplicitType(study, name)),
  )
  const omitted = [...new Set([...unsuitable, ...nonPredictorColumns])].filter(
    (name) => !excluded.has(name) && name !== ALL_PREDICTORS,
  )
  if (omitted.length > 0)
    notes.push(createMessage('study.notes.notPredictors', { names: formatQuotedList(omitted) }))
  for (const name of omitted) excluded.add(name)
  const predictors = table.columns.map(({ name }) => name).filter((name) => !excluded.has(name))
  return { patientId, inferredPatients, predictors, notes }
}
