import { app, dialog, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { type OpenKind, type Preferences, type Section, themeSchema } from '#ipc/app'
import { LANGUAGES } from '#locales/codes'
import type shellMessages from '#locales/en/shell'
import { emitEvent } from '../window/emit'
import { backUpWorkspace, restoreWorkspace } from './backups'
import { getMainWindow } from '../window/main-window'
import { createNoticeItems } from '../window/notices'
import { changePreferences, translateCode } from '../window/preferences'

type Role = keyof typeof shellMessages.menu & Item['role']

const SECTIONS: Section[] = ['data', 'studies', 'models', 'score']
const SEPARATOR: Item = { type: 'separator' }

export function buildMenu(preferences: Preferences): Menu {
  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    {
      label: translateCode('shell.menu.file'),
      submenu: [
        createOpenItem('table', 'importData', 'CmdOrCtrl+O'),
        createOpenItem('study', 'openStudy', 'CmdOrCtrl+Shift+O'),
        createOpenItem('model', 'importModel', 'CmdOrCtrl+Shift+M'),
        SEPARATOR,
        {
          id: 'backUp',
          label: translateCode('workspace.backup.menu'),
          click: () => void backUpWorkspace(),
        },
        {
          id: 'restore',
          label: translateCode('workspace.restore.menu'),
          click: () => void restoreWorkspace(),
        },
        SEPARATOR,
        ...createRoleItems('quit'),
      ],
    },
    {
      label: translateCode('shell.menu.edit'),
      submenu: [
        ...createRoleItems('undo', 'redo'),
        SEPARATOR,
        ...createRoleItems('cut', 'copy', 'paste', 'selectAll'),
      ],
    },
    { label: translateCode('shell.menu.view'), submenu: createViewItems(preferences) },
    {
      label: translateCode('shell.menu.help'),
      submenu: [
        {
          id: 'glossary',
          label: translateCode('glossary.title'),
          accelerator: 'F1',
          click: () => emitEvent('app.glossaryChosen', undefined),
        },
        ...createNoticeItems(),
        { label: translateCode('shell.menu.about'), click: showAbout },
      ],
    },
  ])
}

function createViewItems(current: Preferences): Item[] {
  return [
    ...SECTIONS.map((section, index) => ({
      label: translateCode(`shell.sections.${section}`),
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => emitEvent('app.sectionChosen', section),
    })),
    SEPARATOR,
    {
      label: translateCode('shell.language'),
      submenu: LANGUAGES.map((language) => ({
        label: translateCode(`shell.languages.${language}`),
        type: 'radio',
        checked: language === current.language,
        click: () => changePreferences({ language }),
      })),
    },
    {
      label: translateCode('shell.theme'),
      submenu: themeSchema.options.map((theme) => ({
        label: translateCode(`shell.themes.${theme}`),
        type: 'radio',
        checked: theme === current.theme,
        click: () => changePreferences({ theme }),
      })),
    },
    SEPARATOR,
    // `+` needs Shift on most keyboards, so also bind `=`.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    ...createRoleItems('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
  ]
}

function createOpenItem(
  kind: OpenKind,
  id: keyof typeof shellMessages.menu,
  accelerator: string,
): Item {
  return {
    id,
    label: translateCode(`shell.menu.${id}`),
    accelerator,
    click: () => emitEvent('app.openChosen', kind),
  }
}

function createRoleItems(...roles: Role[]): Item[] {
  return roles.map((role) => ({ role, label: translateCode(`shell.menu.${role}`) }))
}

function showAbout(): void {
  void dialog.showMessageBox(getMainWindow(), {
    title: translateCode('shell.menu.about'),
    message: `${app.name} ${app.getVersion()}`,
    detail: translateCode('shell.about', { workspace: app.getPath('userData') }),
    buttons: [translateCode('shell.close')],
  })
}
