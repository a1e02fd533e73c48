// Glossary entries, built from the UI's locale strings.
import type { Language } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'

export interface Entry {
  group: keyof typeof en.glossary.groups
  name: string
  explanation: string
  /** How it may be written in a sentence, if it is explained there. */
  spellings: string[]
}

/** Terms too frequent to mark inline. */
const UNMARKED_TERM_IDS = ['candidate', 'predictor', 'feature', 'fold']

function listEntries(messages: typeof en): Entry[] {
  const { glossary, metrics, validation, methods, results, wizard, data } = messages
  const { selection, library } = messages
  const createEntry = (group: Entry['group'], name: string, explanation: string): Entry => ({
    group,
    name,
    explanation,
    spellings: [],
  })
  const createMarkedEntry = (
    group: Entry['group'],
    name: string,
    explanation: string,
    also = '',
  ): Entry => ({
    ...createEntry(group, name, explanation),
    spellings: [name, ...also.split('; ').filter(Boolean)],
  })
  const { preprocess, outcome } = wizard
  return [
    ...Object.entries(glossary.terms).map(([id, { name, explanation, also }]) =>
      (UNMARKED_TERM_IDS.includes(id) ? createEntry : createMarkedEntry)(
        'terms',
        name,
        explanation,
        also,
      ),
    ),
    createEntry('terms', outcome.event, outcome.eventHelp),
    createEntry('terms', results.adjustedP, results.adjustedPHelp),
    createEntry('terms', preprocess.winsorise.label, preprocess.winsorise.hint),
    createEntry('terms', selection.stability.index, selection.stability.help),
    createEntry('terms', library.populations.difference, library.populations.differenceHelp),
    ...(['standardDeviation', 'lowerQuartile', 'median', 'upperQuartile'] as const).map((key) =>
      createEntry('terms', data.profile[key], data.profile.help[key]),
    ),
    ...Object.values(metrics.measures).map(({ name, explanation }) =>
      createMarkedEntry('measures', name, explanation),
    ),
    ...Object.entries(validation.plans).map(([id, { name, summary }]) =>
      (id === 'date' ? createEntry : createMarkedEntry)('plans', name, summary),
    ),
    ...Object.values(methods).map(({ name, summary }) => createEntry('methods', name, summary)),
  ]
}

/** In the same order in each language. */
export const ENTRIES: Record<Language, Entry[]> = { en: listEntries(en), zh: listEntries(zh) }

/** Entries matching every word of `query` in either language, with name matches first. */
export function searchGlossary(
  query: string,
  language: Language,
): (Entry & { englishName: string })[] {
  const words = normalizeText(query).split(/\s+/)
  const matchesQuery = (texts: string[]): boolean =>
    words.every((word) => normalizeText(texts.join(' ')).includes(word))
  const compareNames = new Intl.Collator(language).compare
  return ENTRIES[language]
    .flatMap((entry, index) => {
      const translations = [ENTRIES.en[index], ENTRIES.zh[index]]
      const names = translations.flatMap(({ name, spellings }) => [name, ...spellings])
      if (!matchesQuery([...names, entry.explanation])) return []
      return { ...entry, englishName: translations[0].name, isNamed: matchesQuery(names) }
    })
    .sort((a, b) => +b.isNamed - +a.isNamed || compareNames(a.name, b.name))
}

function normalizeText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replaceAll('-', ' ')
}
