// Sources are written "Authors. Title. Journal Year;Volume(Issue):Pages.", and restyled here.
import type { Language } from '#locales/codes'

const SOURCE =
  /^(?<authors>.+?(?: [A-Z]{1,4}| et al))\. (?<title>.+[.?]) (?<container>[^.?]+) (?<year>\d{4})(?:;(?<volume>[^:]+))?:(?<pages>[^ ]+)\.$/u
const MAX_GB_AUTHORS = 3

interface Source {
  authors: string
  /** With its final full stop or question mark. */
  title: string
  container: string
  year: string
  /** Absent for a paper in conference proceedings. */
  volume?: string
  pages: string
}

/** Vancouver in English, GB/T 7714-2015 in Chinese. A source of another form is unchanged. */
export function formatSource(text: string, language: Language): string {
  const source = SOURCE.exec(text)?.groups as Source | undefined
  if (!source) return text
  const hyphenated = { ...source, pages: source.pages.replace('–', '-') }
  return language === 'zh' ? formatGbT7714(hyphenated) : formatVancouver(hyphenated)
}

function formatVancouver({ authors, title, container, year, volume, pages }: Source): string {
  return volume
    ? `${authors}. ${title} ${container}. ${year};${volume}:${pages}.`
    : `${authors}. ${title} In: ${container}; ${year}. p. ${pages}.`
}

function formatGbT7714({ authors, title, container, year, volume, pages }: Source): string {
  const names = authors
    .split(', ')
    .map((name) =>
      name
        .replace(/ ([A-Z]+)$/, (_, initials: string) => ['', ...initials].join(' '))
        .toUpperCase(),
    )
  const listed =
    names.length > MAX_GB_AUTHORS ? [...names.slice(0, MAX_GB_AUTHORS), 'et al'] : names
  const head = `${listed.join(', ').replace('ET AL', 'et al')}. ${title.replace(/\.$/, '')}`
  return volume
    ? `${head}[J]. ${container}, ${year}, ${volume}: ${pages}.`
    : `${head}[C]//${container}. ${year}: ${pages}.`
}
