// Joins sentences and names as each language does.
import { formatNumber } from '../base/format'
import { getLanguage, getLanguageTag, t } from '../base/i18n'

/** A sentence that does not apply to this run is left as a falsy value. */
export type Sentence = string | false | null | undefined

export function joinSentences(sentences: readonly Sentence[]): string {
  return sentences.filter(Boolean).join(getLanguage() === 'zh' ? '' : ' ')
}

export function formatList(
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(getLanguageTag(), { type }).format(items)
}

export function formatQuotedNames(names: readonly string[], maxCount = 12): string {
  const quotedNames = names.slice(0, maxCount).map((name) => `“${name}”`)
  const count = formatNumber(names.length - maxCount)
  return formatList(
    names.length > maxCount ? [...quotedNames, t('report.others', { count })] : quotedNames,
  )
}

/** Like `formatList`, for clauses, which Chinese separates by commas alone. */
export function formatClauses(clauses: readonly string[]): string {
  return getLanguage() === 'zh' ? clauses.join(t('report.comma')) : formatList(clauses)
}

/** One of the app's own terms, inside an English sentence. Acronyms and eponyms keep their capital. */
export function toRunningText(term: string): string {
  const isPlainWord =
    /^[A-Z][a-z]+\b/.test(term) && !/^(Brier|Cox|Fine|Firth|Matthews|Uno)/.test(term)
  return isPlainWord && getLanguage() === 'en' ? term[0].toLowerCase() + term.slice(1) : term
}
