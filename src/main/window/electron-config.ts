import { app, protocol } from 'electron'
import { locateWorkspace } from '../base/user-directories'

export const SCHEME = 'auscult'
export const ORIGIN = `${SCHEME}://app`

/** Call before Electron is ready. Needed for both the main window and PDF printing. */
export function configureElectron(): void {
  const { directory } = locateWorkspace()
  if (directory) app.setPath('userData', directory)
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ])
  // Chromium's own services bypass a session's request filter, so fail all host resolution.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false)
    // Otherwise a dictionary is downloaded for each language, enabled or not.
    session.setSpellCheckerLanguages([])
  })
  // Without a listener, Electron quits when the offscreen window that printed a PDF closes.
  app.on('window-all-closed', () => {})
}
