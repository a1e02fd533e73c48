// Third-party licences, each page in a window of its own.
import type { MenuItemConstructorOptions as Item } from 'electron'
import { getMainWindow } from './main-window'
import { CHROMIUM_NOTICES } from './pages'
import { translateCode } from './preferences'
import { ORIGIN } from './electron-config'
import { createSandboxedWindow } from './sandboxed-window'

const PAGES = [
  ['notices', 'notices.txt'],
  ['chromiumNotices', CHROMIUM_NOTICES],
] as const

export function createNoticeItems(): Item[] {
  return PAGES.map(([id, page]) => {
    const label = translateCode(`shell.menu.${id}`)
    return { id, label, click: () => showPage(page, label) }
  })
}

function showPage(page: string, title: string): void {
  const window = createSandboxedWindow({ parent: getMainWindow(), title, width: 900, height: 700 })
  window.removeMenu()
  window.on('page-title-updated', (event) => event.preventDefault())
  // `loadURL` rejects if the window is closed while loading.
  window.loadURL(`${ORIGIN}/${page}`).catch(() => {})
}
