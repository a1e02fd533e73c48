// Workspace backup, restore and reset, started from the menu or by corruption recovery.
import { realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { app } from 'electron'
import { serializeError, createMessage, UserError } from '#core/base/messages'
import type { MessageCode } from '#locales/codes'
import { store } from '../application/services'
import { chooseFile, chooseSavePath } from '../window/dialogs'
import { emitEvent } from '../window/emit'
import { BACKUPS_DIRECTORY, DATABASE_FILE } from '../store/paths'
import { isModelFile } from '../window/opened-models'
import { translateMessage, translateCode } from '../window/preferences'
import { showQuestionDialog } from '../window/questions'
import { confirmStop, quitApp } from './quitting'

const getBackupDirectory = (): string => join(app.getPath('userData'), BACKUPS_DIRECTORY)

export function backUpWorkspace(): Promise<void> {
  return runWithErrorDialog('workspace.backup.failed', async () => {
    const name = translateCode('workspace.backup.name', {
      date: new Date().toLocaleDateString('sv'),
    })
    const path = await chooseSavePath('backup', name)
    if (path === null) return
    if (await isDatabaseFile(path)) throw new UserError('workspace.backup.overWorkspace')
    emitEvent('workspace.notice', createMessage('workspace.backup.underWay'))
    await store.writeBackup(path)
    emitEvent('workspace.notice', createMessage('workspace.backup.done', { name: basename(path) }))
  })
}

export function restoreWorkspace(): Promise<void> {
  return runWithErrorDialog('workspace.restore.failed', async () => {
    const path = await chooseFile('backup')
    if (path === null) return
    emitEvent('workspace.notice', createMessage('workspace.restore.underWay'))
    const contents = await store.prepareRestore(path)
    const values = { ...contents, name: basename(path), folder: getBackupDirectory() }
    const answer = await showQuestionDialog(
      'workspace.restore.title',
      translateCode('workspace.restore.text', values),
      ['workspace.restore.action', 'shell.cancel'],
    )
    await (answer !== 'shell.cancel' && (await confirmStop())
      ? restartApp()
      : store.abandonReplacement())
  })
}

export function resetWorkspace(): Promise<void> {
  return runWithErrorDialog('workspace.afresh.failed', async () => {
    const text = translateCode('workspace.afresh.text', { folder: getBackupDirectory() })
    const answer = await showQuestionDialog('workspace.afresh.title', text, [
      'workspace.afresh.action',
      'shell.cancel',
    ])
    if (answer === 'shell.cancel' || !(await confirmStop())) return
    await store.prepareFreshStart()
    await restartApp()
  })
}

/** A new process, so that no cached state of the old workspace applies to the new one. */
async function restartApp(): Promise<void> {
  await store.commitReplacement()
  app.relaunch({ args: process.argv.slice(1).filter((argument) => !isModelFile(argument)) })
  quitApp()
}

async function isDatabaseFile(path: string): Promise<boolean> {
  if (!basename(path).toLowerCase().startsWith(DATABASE_FILE)) return false
  return (await realpath(dirname(path))) === (await realpath(app.getPath('userData')))
}

let isBusy = false

async function runWithErrorDialog(title: MessageCode, action: () => Promise<void>): Promise<void> {
  // A concurrent restore would overwrite the prepared copy that awaits confirmation.
  if (isBusy) return
  isBusy = true
  await action()
    .catch((error: unknown) =>
      showQuestionDialog(title, translateMessage(serializeError(error)), ['shell.close']),
    )
    .finally(() => (isBusy = false))
}
