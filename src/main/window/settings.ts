// Persisted window settings. They are not critical, so read and write errors are not fatal.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import log from 'electron-log/main'
import { z } from 'zod'
import { themeSchema } from '#ipc/app'
import { LANGUAGES } from '#locales/codes'
import { locateWorkspace } from '../base/user-directories'
import { OWNER_ONLY } from '../store/paths'

const schema = z
  .object({
    language: z.enum(LANGUAGES),
    theme: themeSchema,
    bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
    maximised: z.boolean(),
    zoomFactor: z.number().positive(),
    openFolder: z.string(),
    saveFolder: z.string(),
  })
  .partial()
type Settings = z.infer<typeof schema>

const getSettingsPath = (directory = app.getPath('userData')): string =>
  join(directory, 'settings.json')
let current: Settings | undefined

export function getSettings(): Settings {
  if (current) return current
  const directory = existsSync(getSettingsPath()) ? undefined : locateWorkspace().legacyDirectory
  try {
    current = schema.parse(JSON.parse(readFileSync(getSettingsPath(directory), 'utf8')))
  } catch {
    current = {}
  }
  return current
}

export function saveSettings(change: Settings): void {
  current = { ...getSettings(), ...change }
  try {
    // Synchronous, because the window's bounds are saved as the app quits.
    writeFileSync(getSettingsPath(), JSON.stringify(current), { mode: OWNER_ONLY.file })
  } catch (error) {
    log.warn('The settings were not saved.', (error as NodeJS.ErrnoException).code)
  }
}
