import type { app } from '#ipc/app'
import type { Handlers } from '#ipc/channel'
import { takeOpenedModels } from '../window/opened-models'
import { changePreferences, getPreferences } from '../window/preferences'
import { chooseFile } from '../window/dialogs'
import { registerFile } from '../application/file-tokens'

export const appHandlers: Handlers<typeof app> = {
  getPreferences,
  setLanguage: (language) => changePreferences({ language }),
  setTheme: (theme) => changePreferences({ theme }),
  takeOpenedModels: () => takeOpenedModels().map(registerFile),
  async chooseFile(kind) {
    const path = await chooseFile(kind)
    return path === null ? null : registerFile(path)
  },
}
