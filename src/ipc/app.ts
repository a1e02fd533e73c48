import { z } from 'zod'
import { LANGUAGES, type Language } from '#locales/codes'
import { defineBroadcast, defineChannel } from './channel'

export const themeSchema = z.enum(['system', 'light', 'dark'])
export type Theme = z.infer<typeof themeSchema>

export interface Preferences {
  language: Language
  theme: Theme
}

/** A file that the user chose or dropped. The renderer receives its name but never its path. */
export interface ChosenFile {
  token: string
  name: string
}
export const fileToken = z.uuid()

const openKind = z.enum(['table', 'study', 'model'])
export type OpenKind = z.infer<typeof openKind>

export type Section = 'data' | 'studies' | 'models' | 'score'

export const app = {
  getPreferences: defineChannel(z.void()).returns<Preferences>(),
  setLanguage: defineChannel(z.enum(LANGUAGES)).returns(),
  setTheme: defineChannel(themeSchema).returns(),
  chooseFile: defineChannel(openKind).returns<ChosenFile | null>(),
  /** Returns and clears the queue of model files opened from outside the app. */
  takeOpenedModels: defineChannel(z.void()).returns<ChosenFile[]>(),
  modelsOpened: defineBroadcast<undefined>(),
  preferencesChanged: defineBroadcast<Preferences>(),
  glossaryChosen: defineBroadcast<undefined>(),
  sectionChosen: defineBroadcast<Section>(),
  openChosen: defineBroadcast<OpenKind>(),
}
