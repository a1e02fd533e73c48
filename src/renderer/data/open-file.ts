// What opening a file does, whether it was dropped or chosen from a button or the menu.
import { ref } from 'vue'
import type { Router } from 'vue-router'
import { serializeError } from '#core/base/messages'
import { isPasswordError } from '#core/import/password'
import type { ChosenFile, OpenKind } from '#ipc/app'
import { invokeChannel } from '../base/bridge'
import { t, translateMessage } from '../base/i18n'
import { promptForPassword } from '../components/dialogs'
import { openImport } from './pending-import'

export const isOpeningStudy = ref(false)

export function getFileKind({ name }: ChosenFile): OpenKind {
  if (/\.auscult$/i.test(name)) return 'model'
  return /\.json$/i.test(name) ? 'study' : 'table'
}

/** Returns the study's id, or null if the user cancelled. */
async function openStudyFile(token: string, password?: string): Promise<number | null> {
  isOpeningStudy.value = true
  try {
    return await invokeChannel('studies.open', { token, password }).finally(
      () => (isOpeningStudy.value = false),
    )
  } catch (error) {
    const cause = serializeError(error)
    if (!isPasswordError(cause)) throw error
    const enteredPassword = await promptForPassword(
      password === undefined ? t('files.password.prompt') : translateMessage(cause),
    )
    return enteredPassword === null ? null : openStudyFile(token, enteredPassword)
  }
}

export async function openFile(router: Router, kind: OpenKind, file: ChosenFile): Promise<void> {
  const { name, token } = file
  if (kind === 'table') return openImport(router, { name, source: { token }, options: {} })
  if (kind === 'model')
    return void (await router.push(`/models/${await invokeChannel('models.import', token)}`))
  const id = await openStudyFile(token)
  if (id !== null) await router.push({ path: `/studies/${id}`, query: { step: 'review' } })
}

export async function chooseAndOpen(router: Router, kind: OpenKind): Promise<void> {
  const file = await invokeChannel('app.chooseFile', kind)
  if (file) await openFile(router, kind, file)
}
