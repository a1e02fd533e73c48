import type { CodingId } from '#core/preprocess/codings'
import { withCoding } from '#core/study/draft-edits'
import { showSuccess } from '../../components/notify'
import { t } from '../../base/i18n'
import type { Draft } from '../../draft/draft'
import { editColumns } from '../../draft/edit'

export function applyPreset(draft: Draft, id: CodingId): void {
  editColumns(draft, withCoding(draft.study.value, draft.tableSchema, id))
  showSuccess(t('wizard.preprocess.applied', { preset: t(`preprocess.codings.${id}`) }))
}
