import { join } from 'node:path'
import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  session,
  type Session,
} from 'electron'
import { servePage } from './pages'
import { ORIGIN, SCHEME } from './electron-config'

let offlineSession: Session | undefined

/** Creates a sandboxed window that can load only the app's own pages. */
export function createSandboxedWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      session: (offlineSession ??= createOfflineSession()),
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.webContents.on('will-frame-navigate', (event) => event.preventDefault())
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  return window
}

function createOfflineSession(): Session {
  // An in-memory partition, so that no page content is cached on disk.
  const partition = session.fromPartition('offline')
  partition.protocol.handle(SCHEME, servePage)
  partition.webRequest.onBeforeRequest(({ url }, callback) =>
    callback({ cancel: !url.startsWith(`${ORIGIN}/`) }),
  )
  partition.setPermissionCheckHandler(() => false)
  partition.setPermissionRequestHandler((_contents, _permission, callback) => callback(false))
  partition.on('will-download', (event) => event.preventDefault())
  return partition
}
