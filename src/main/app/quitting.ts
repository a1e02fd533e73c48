import { app } from 'electron'
import { closeServices, drafts } from '../application/services'
import { runQueue } from '../ipc/runs'
import { getMainWindow } from '../window/main-window'
import { translateCode } from '../window/preferences'
import { showQuestionDialog } from '../window/questions'

/** Closing the window quits, after the user confirms any loss of unsaved work. */
export function quitWithWindow(): void {
  const window = getMainWindow()
  window.on('close', (event) => {
    if (!runQueue.hasUnsavedRun && !drafts.hasUnsavedDraft) return
    event.preventDefault()
    void confirmStop().then((isConfirmed) => (isConfirmed ? quitApp() : undefined))
  })
  window.on('closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void runQueue
      .interrupt()
      .then(closeServices)
      .finally(() => app.exit())
  })
}

export async function confirmStop(): Promise<boolean> {
  await drafts.flush()
  if (!runQueue.hasUnsavedRun && !drafts.hasUnsavedDraft) return true
  const subject = runQueue.hasUnsavedRun ? 'quit' : 'quitDraft'
  const answer = await showQuestionDialog(
    `workspace.${subject}.title`,
    translateCode(`workspace.${subject}.text`),
    ['workspace.quit.action', 'shell.cancel'],
  )
  return answer !== 'shell.cancel'
}

/** Skips the confirmation. */
export function quitApp(): void {
  getMainWindow().destroy()
}
