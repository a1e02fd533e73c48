import { createMessage, type Message } from '#core/base/messages'
import { getPatientColumn } from '#core/study/draft-columns'
import type { TableSchema } from '#core/study/table-schema'
import type { StudyDraft } from '#core/spec/draft'

/** A warning, if an identifier repeats and yet the study has no patient column. */
export function listUngroupedWarnings(study: StudyDraft, tableSchema: TableSchema): Message[] {
  const name = tableSchema.patientId
  return name && !getPatientColumn(study, tableSchema)
    ? [createMessage('wizard.roles.ungrouped', { name })]
    : []
}
