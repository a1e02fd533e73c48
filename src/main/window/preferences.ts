import { app } from 'electron'
import { createMessage, type Message, type MessageValues } from '#core/base/messages'
import { createTranslator } from '#core/base/translator'
import type { Preferences } from '#ipc/app'
import type { MessageCode } from '#locales/codes'
import { saveSettings, getSettings } from './settings'

const listeners: ((preferences: Preferences) => void)[] = []

export function getPreferences(): Preferences {
  const systemLanguage = app.getPreferredSystemLanguages()[0]?.startsWith('zh') ? 'zh' : 'en'
  const { language = systemLanguage, theme = 'system' } = getSettings()
  return { language, theme }
}

export function changePreferences(change: Partial<Preferences>): void {
  saveSettings(change)
  for (const listener of listeners) listener(getPreferences())
}

/** Calls `listener` immediately and after each change. */
export function watchPreferences(listener: (preferences: Preferences) => void): void {
  listeners.push(listener)
  listener(getPreferences())
}

/** Translates into the preferred language. */
export function translateMessage(codedMessage: Message): string {
  return createTranslator(getPreferences().language)(codedMessage)
}

export function translateCode(code: MessageCode, values?: MessageValues): string {
  return translateMessage(createMessage(code, values))
}
