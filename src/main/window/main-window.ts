import {
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  nativeTheme,
  type Rectangle,
  screen,
} from 'electron'
import icon from '../../../resources/icons/icon.png?asset'
import { translateCode } from './preferences'
import { createSandboxedWindow } from './sandboxed-window'
import { saveSettings, getSettings } from './settings'

const DEFAULT_BOUNDS = { x: 0, y: 0, width: 1366, height: 768 }

let window: BrowserWindow | undefined

export function getMainWindow(): BrowserWindow {
  return (window ??= createMainWindow())
}

function createMainWindow(): BrowserWindow {
  const { bounds, maximised, zoomFactor = 1 } = getSettings()
  const mainWindow = createSandboxedWindow({
    ...clampToScreen(bounds ?? DEFAULT_BOUNDS),
    minWidth: 960,
    minHeight: 560,
    icon,
    webPreferences: { zoomFactor },
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14181d' : '#f4f6f8',
  })
  if (!bounds) mainWindow.center()
  if (maximised) mainWindow.maximize()
  mainWindow.on('close', () =>
    saveSettings({
      bounds: mainWindow.getNormalBounds(),
      maximised: mainWindow.isMaximized(),
      zoomFactor: mainWindow.webContents.getZoomFactor(),
    }),
  )
  mainWindow.webContents.on('context-menu', (_event, click) => showEditMenu(click))
  return mainWindow
}

function showEditMenu({ isEditable, selectionText }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return
  const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
  Menu.buildFromTemplate(
    roles.map((role) => ({ role, label: translateCode(`shell.menu.${role}`) })),
  ).popup()
}

/** The display that contained the saved `bounds` may have been disconnected. */
function clampToScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.min(Math.max(bounds.x, area.x), area.x + area.width - width)
  const y = Math.min(Math.max(bounds.y, area.y), area.y + area.height - height)
  return { x, y, width, height }
}
