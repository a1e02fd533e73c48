import { join } from 'node:path'
import { app, type BrowserWindow, Menu, nativeTheme } from 'electron'
import log from 'electron-log/main'
import { createMessage, type Message } from '#core/base/messages'
import { emitEvent } from '../window/emit'
import { serveMainWindow } from '../ipc/handlers'
import { OWNER_ONLY } from '../store/paths'
import { getMainWindow } from '../window/main-window'
import { acknowledgeHandover, lockWorkspace } from './instance-lock'
import { buildMenu } from './menu'
import { isModelFile } from '../window/opened-models'
import { watchPreferences, translateCode } from '../window/preferences'
import { ORIGIN } from '../window/electron-config'
import { showQuestionDialog } from '../window/questions'
import { quitWithWindow } from './quitting'
import { offerRecoveryOnCorruption, openWorkspace } from './recovery'

const PAGE = `${ORIGIN}/index.html`

/** Opens the main window, or focuses the instance that has locked this workspace. */
export async function openApp(): Promise<void> {
  const workspace = app.getPath('userData')
  const lockResult = await lockWorkspace(workspace, () => app.requestSingleInstanceLock())
  if (lockResult === 'unwritable') return exitWithMessage('run.workspace.notWritable', workspace)
  if (lockResult === 'locked') return exitWithMessage('workspace.locked', workspace)
  if (lockResult === 'handed-over') {
    if (!process.argv.some(isModelFile))
      process.stderr.write(`${translateCode('workspace.alreadyOpen')}\n`)
    return app.quit()
  }
  log.transports.file.resolvePathFn = (): string => join(workspace, 'auscult.log')
  log.transports.file.writeOptions = { flag: 'a', mode: OWNER_ONLY.file }
  await app.whenReady()

  watchPreferences((preferences) => {
    nativeTheme.themeSource = preferences.theme
    Menu.setApplicationMenu(buildMenu(preferences))
    emitEvent('app.preferencesChanged', preferences)
  })

  const window = getMainWindow()
  quitWithWindow()
  // For instances that were started before the window existed.
  void acknowledgeHandover(workspace)
  app.on('second-instance', (_event, argv) => {
    // While quitting, the process outlives its window until the store closes.
    if (window.isDestroyed()) return
    void acknowledgeHandover(workspace)
    if (window.isMinimized()) window.restore()
    window.focus()
    if (!argv.some(isModelFile))
      emitEvent('workspace.notice', createMessage('workspace.alreadyOpen'))
  })
  serveMainWindow(window.webContents)
  if (!(await openWorkspace())) return
  offerRecoveryOnCorruption()
  window.webContents.on('render-process-gone', () => void reloadAfterCrash(window))
  await window.loadURL(PAGE)
}

/** Runs and the store are outside the renderer, so its crash loses only the current route. */
async function reloadAfterCrash(window: BrowserWindow): Promise<void> {
  if (window.isDestroyed()) return
  await showQuestionDialog('workspace.pageGone.title', translateCode('workspace.pageGone.text'), [
    'workspace.pageGone.action',
  ])
  if (!window.isDestroyed()) await window.loadURL(PAGE)
}

async function exitWithMessage(code: Message['code'], path: string): Promise<void> {
  await app.whenReady()
  const cause = translateCode(code, { path })
  await showQuestionDialog('workspace.recovery.notOpened', cause, ['shell.menu.quit'])
  app.exit(1)
}
