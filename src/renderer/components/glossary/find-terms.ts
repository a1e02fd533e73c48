// Finds the glossary's terms in a sentence.
import type { Language } from '#locales/codes'
import { ENTRIES, type Entry } from './entries'

export interface TextSegment {
  text: string
  explanation?: string
}

function createTermFinder(entries: Entry[]): (sentence: string) => TextSegment[] {
  const explanations = new Map(
    entries.flatMap(({ spellings, explanation }) =>
      spellings.map((spelling) => [spelling.toLowerCase(), explanation] as const),
    ),
  )
  const longestFirst = [...explanations.keys()].sort((a, b) => b.length - a.length)
  const terms = longestFirst.map((term) => term.replace(/[^\p{L}\d ]/gu, '[$&]')).join('|')
  // Quoted text is user data and is not matched.
  const pattern = new RegExp(`(“[^”]*”|(?<!\\w)(?:${terms})s?(?!\\w))`, 'i')
  return (sentence) => {
    const seen = new Set<string | undefined>()
    return sentence.split(pattern).map((text) => {
      const term = text.toLowerCase()
      const explanation = explanations.get(term) ?? explanations.get(term.slice(0, -1))
      if (seen.has(explanation)) return { text }
      seen.add(explanation)
      return { text, explanation }
    })
  }
}

const FINDERS = { en: createTermFinder(ENTRIES.en), zh: createTermFinder(ENTRIES.zh) }

/** Splits `sentence` into segments; a term's first occurrence has its explanation. */
export function findTerms(sentence: string, language: Language): TextSegment[] {
  return FINDERS[language](sentence)
}
