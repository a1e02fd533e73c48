import { ElMessageBox } from 'element-plus'
import type { Message } from '#core/base/messages'
import { translateMessage, t } from '../../base/i18n'

const ANSWERS = { confirm: 'impute', cancel: 'accept', close: 'cancel' } as const

/** Asks whether to impute, or to run without the rows that `note` reports as lost. */
export async function confirmRowLoss(note: Message): Promise<'impute' | 'accept' | 'cancel'> {
  const action = await ElMessageBox.confirm(
    translateMessage(note),
    t('wizard.rowLoss.title', note.values),
    {
      confirmButtonText: t('wizard.rowLoss.imputeAndRun'),
      cancelButtonText: t('wizard.rowLoss.acceptAndRun'),
      distinguishCancelAndClose: true,
      customStyle: { maxWidth: '560px' },
    },
  ).then(
    () => 'confirm' as const,
    (reason: 'cancel' | 'close') => reason,
  )
  return ANSWERS[action]
}
