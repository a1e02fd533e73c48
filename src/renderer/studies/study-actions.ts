import type { StudyDraft } from '#core/spec/draft'
import { MAX_NAME_LENGTH } from '#core/workspace/distinct-names'
import type { StudyEntry } from '#core/workspace/records'
import { invokeChannel } from '../base/bridge'
import { confirmAction } from '../components/dialogs'
import { showSaved, showSuccess } from '../components/notify'
import { t } from '../base/i18n'
import { getStudyTitle, promptForStudyTitle } from '../components/study-names'

export async function renameStudy(entry: StudyEntry): Promise<void> {
  const title = await promptForStudyTitle(entry)
  if (title === null) return
  const { study } = await invokeChannel('studies.get', entry.id)
  await invokeChannel('studies.update', { id: entry.id, study: { ...study, title } })
}

/** Returns the copy's id. */
export function createCopy(
  datasetId: number,
  study: StudyDraft,
  originalTitle: string,
): Promise<number> {
  const title = t('wizard.list.copyOf', { title: originalTitle }).slice(0, MAX_NAME_LENGTH)
  return invokeChannel('studies.create', { datasetId, study: { ...study, title } })
}

export async function copyStudy(entry: StudyEntry): Promise<void> {
  const { datasetId, study } = await invokeChannel('studies.get', entry.id)
  await createCopy(datasetId, study, getStudyTitle(entry))
}

export async function deleteStudy(entry: StudyEntry): Promise<void> {
  const isConfirmed = await confirmAction({
    title: t('wizard.list.deleteTitle', { title: getStudyTitle(entry) }),
    text: t('wizard.list.deleteText'),
    action: t('shell.delete'),
    danger: true,
  })
  if (!isConfirmed) return
  await invokeChannel('runs.cancel', entry.id)
  await invokeChannel('studies.delete', entry.id)
}

export async function exportStudy({ id }: { id: number }): Promise<void> {
  const exported = await invokeChannel('studies.export', id)
  if (!exported?.dataName) return showSaved(exported?.name ?? null)
  showSuccess(t('wizard.list.savedWithData', { name: exported.name, data: exported.dataName }))
}
