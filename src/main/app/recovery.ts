// Recovery options for a workspace that cannot be opened or is corrupt.
import { serializeError, type Message } from '#core/base/messages'
import { onCorruption, store } from '../application/services'
import { locateWorkspace } from '../base/user-directories'
import { restoreWorkspace, resetWorkspace } from './backups'
import { getMainWindow } from '../window/main-window'
import { translateMessage } from '../window/preferences'
import { showQuestionDialog } from '../window/questions'
import { quitApp } from './quitting'

const RECOVERY_ACTIONS = {
  'workspace.recovery.restore': restoreWorkspace,
  'workspace.recovery.afresh': resetWorkspace,
  'workspace.recovery.later': (): void => {},
  'shell.retry': (): void => {},
  'shell.menu.quit': quitApp,
}
type RecoveryAction = keyof typeof RECOVERY_ACTIONS

/** Returns false if the app quits or restarts instead. */
export async function openWorkspace(): Promise<boolean> {
  while (!getMainWindow().isDestroyed()) {
    const cause = await openStore().then(() => null, serializeError)
    if (getMainWindow().isDestroyed()) break
    if (cause === null) return true
    await offerRecovery('workspace.recovery.notOpened', cause, [
      ...listRecoveryActions(cause),
      'shell.menu.quit',
    ])
  }
  return false
}

async function openStore(): Promise<void> {
  const { legacyDirectory } = locateWorkspace()
  if (legacyDirectory) await store.moveWorkspace(legacyDirectory)
  await store.open()
}

/** Corruption can be detected on any later read, while other records are still readable. */
export function offerRecoveryOnCorruption(): void {
  onCorruption((cause) =>
    offerRecovery('workspace.recovery.partlyDamaged', cause, [
      ...listRecoveryActions(cause),
      'workspace.recovery.later',
    ]),
  )
}

function listRecoveryActions({ code }: Message): RecoveryAction[] {
  if (code === 'run.workspace.damaged')
    return ['workspace.recovery.restore', 'workspace.recovery.afresh']
  return code === 'run.workspace.newer' ? ['workspace.recovery.restore'] : ['shell.retry']
}

async function offerRecovery(
  title: Message['code'],
  cause: Message,
  actions: RecoveryAction[],
): Promise<void> {
  await RECOVERY_ACTIONS[await showQuestionDialog(title, translateMessage(cause), actions)]()
}
