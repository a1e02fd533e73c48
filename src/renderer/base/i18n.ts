import { ref } from 'vue'
import type { Message, MessageValues } from '#core/base/messages'
import { createTranslator } from '#core/base/translator'
import type { Language, MessageCode } from '#locales/codes'
import { getLabeller, getPageOutcomeType } from './labels'
import { labelMessageValues } from './message-labels'

const LANGUAGE_TAGS = { en: 'en-GB', zh: 'zh-CN' }

const currentLanguage = ref<Language>('en')
const translators = {
  en: createTranslator('en', reportMissingTranslation),
  zh: createTranslator('zh', reportMissingTranslation),
}
const paperTranslators = {
  en: createTranslator('en', reportMissingTranslation, { isForPaper: true }),
  zh: createTranslator('zh', reportMissingTranslation, { isForPaper: true }),
}
let activeTranslators = translators

/** Within the synchronous `build`, `t` gives the wording of a manuscript instead of a screen's. */
export function withPaperWording<Result>(build: () => Result): Result {
  const previous = activeTranslators
  activeTranslators = paperTranslators
  try {
    return build()
  } finally {
    activeTranslators = previous
  }
}

function reportMissingTranslation(code: string): void {
  reportError(new Error(`Missing translation: ${code}`))
}

/** Translates `code`, with the page's labels and outcome type. Reactive to those and the language. */
export function t(code: MessageCode, values: MessageValues = {}): string {
  const message = { code, values: labelMessageValues(getLabeller(), code, values) }
  return activeTranslators[getLanguage()](message, getPageOutcomeType())
}

export function translateMessage({ code, values }: Message): string {
  return t(code, values)
}

export function getLanguage(): Language {
  return currentLanguage.value
}

/** The language as Intl and HTML name it. */
export function getLanguageTag(): string {
  return LANGUAGE_TAGS[getLanguage()]
}

export function setLocale(language: Language): void {
  currentLanguage.value = language
  document.documentElement.lang = getLanguageTag()
}
