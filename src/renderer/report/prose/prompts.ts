import type en from '#locales/en/report/prose'
import { t } from '../../base/i18n'
import { markAuthorPrompt } from '../../document/inline'

/** Marks what only the author can write. */
export function createAuthorPrompt(key: keyof typeof en.prompts): string {
  return markAuthorPrompt(t(`report.prose.prompts.${key}`))
}
