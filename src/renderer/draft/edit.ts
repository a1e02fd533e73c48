import type { Flag } from '#core/audit/audit'
import { listDraftPredictors } from '#core/study/draft-columns'
import { withPredictors, withTypes, type PredictorType } from '#core/study/draft-edits'
import type { SchemaColumn } from '#core/study/table-schema'
import { describeSideEffects } from '#core/study/side-effects'
import type { StudyDraft } from '#core/spec/draft'
import { ElMessage } from 'element-plus'
import { t, translateMessage } from '../base/i18n'
import type { Draft } from './draft'
import { listFlaggedColumns } from './leak-edits'
import { formatQuotedList } from '#core/base/messages'
import { withoutAbsentColumns } from '#core/study/absent-columns'

/** Applies a change to the columns, and reports what else it changes. */
export function editColumns(draft: Draft, change: StudyDraft): void {
  const before = draft.study.value
  draft.patch(change)
  const effects = describeSideEffects(before, draft.study.value, draft.tableSchema)
  if (effects.length === 0) return
  const message = effects.map((effect) => translateMessage(effect)).join(' ')
  ElMessage.info({ message, grouping: true, showClose: true, duration: 10_000 })
}

export function setUsed(draft: Draft, names: readonly string[], isUsed: boolean): void {
  const predictorNames = new Set(
    listDraftPredictors(draft.study.value, draft.tableSchema).map(({ name }) => name),
  )
  for (const name of names) predictorNames[isUsed ? 'add' : 'delete'](name)
  editColumns(draft, withPredictors(draft.study.value, draft.tableSchema, predictorNames))
}

export function excludeColumns(draft: Draft, flags: readonly Flag[]): void {
  setUsed(draft, listFlaggedColumns(flags), false)
}

export function setType(draft: Draft, columns: SchemaColumn[], type: PredictorType): void {
  const changes = new Map(columns.map(({ name }) => [name, type]))
  editColumns(draft, withTypes(draft.study.value, draft.tableSchema, changes))
}

/** After a preparation step was deleted, its columns can no longer be chosen or unchosen. */
export function forgetAbsentColumns(draft: Draft): void {
  const { change, names } = withoutAbsentColumns(draft.study.value, draft.tableSchema)
  if (names.length === 0) return
  draft.patch(change)
  const message = t('prepare.droppedColumns', { names: formatQuotedList(names) })
  ElMessage.info({ message, showClose: true, duration: 10_000 })
}
