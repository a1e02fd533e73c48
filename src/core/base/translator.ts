import { createCoreContext, resolveValue, translate } from '@intlify/core'
import type { Language } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import type { Message } from './messages'

/** Where the locale has `variants.<outcomeType>.<code>`, that text replaces the code's own. */
export type Translator = (message: Message, outcomeType?: string) => string

/** Chinese journals set no space between a Chinese character and a number or a Latin word. */
const SPACE_BESIDE_HAN = /(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu

/** Prefers `variants.paper.<code>`, the wording of a manuscript. Values keep their spaces. */
function resolvePaperText(translations: unknown, code: string): string | null {
  const text =
    resolveValue(translations, `variants.paper.${code}`) ?? resolveValue(translations, code)
  return typeof text === 'string' ? text.replace(SPACE_BESIDE_HAN, '') : null
}

/** A code without a translation is passed to `onMissing` and returned untranslated. */
export function createTranslator(
  language: Language,
  onMissing?: (code: string) => void,
  { isForPaper = false } = {},
): Translator {
  // Codes are checked through MessageCode, which is cheaper than intlify's own inference.
  const translations: object = { en, zh }[language]
  const context = createCoreContext({
    locale: language as string,
    messages: { [language]: translations as Record<string, string> },
    warnHtmlMessage: false,
    messageResolver: isForPaper ? resolvePaperText : resolveValue,
    missing: onMissing && ((_context, _locale, code) => onMissing(code)),
  })
  return ({ code, values }, outcomeType) => {
    const variantCode = `variants.${outcomeType}.${code}`
    const hasVariant = outcomeType !== undefined && resolveValue(translations, variantCode) !== null
    const { count } = values
    const formattedValues =
      typeof count === 'number' ? { ...values, count: count.toLocaleString('en') } : values
    let sentence = String(translate(context, hasVariant ? variantCode : code, formattedValues))
    // Any message can arise in a preparation step, and then names that step.
    if (values.stepNumber !== undefined) {
      const frame: string = values.position === undefined ? 'prepare.inStep' : 'prepare.inFormula'
      sentence = String(translate(context, frame, { ...values, sentence }))
    }
    // `formatQuotedList` joins names before the language is known.
    return language === 'zh' ? sentence.replaceAll('”, “', '”、“') : sentence
  }
}
