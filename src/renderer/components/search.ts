import { formatColumn } from '../base/labels'

const normalizeText = (text: string): string => text.normalize('NFKC').toLowerCase()

/**
 * Indices of the names containing `query`, ignoring case and character width. Enter selects
 * the first, so closer matches sort first: "male" before "female".
 */
export function findClosestMatches(names: readonly string[], query: string): number[] {
  const exact = query.trim()
  if (exact === '') return [...names.keys()]
  const normalizedQuery = normalizeText(exact)
  const indicesByMatch = Object.groupBy(names.keys(), (index) => {
    const name = normalizeText(names[index])
    if (name === normalizedQuery) return names[index] === exact ? 'exact' : 'alike'
    return name.startsWith(normalizedQuery)
      ? 'starting'
      : name.includes(normalizedQuery)
        ? 'holding'
        : 'other'
  })
  return [
    indicesByMatch.exact,
    indicesByMatch.alike,
    indicesByMatch.starting,
    indicesByMatch.holding,
  ].flatMap((indices) => indices ?? [])
}

/** As `findClosestMatches`, by either the columns' `names` or their labels. */
export function findColumnMatches(names: readonly string[], query: string): number[] {
  const labelled = [...names.keys()].filter((index) => formatColumn(names[index]) !== names[index])
  const texts = [...names, ...labelled.map((index) => formatColumn(names[index]))]
  const matches = findClosestMatches(texts, query)
  return [...new Set(matches.map((index) => labelled[index - names.length] ?? index))]
}

/** The index of the only name that starts with `query`. A number is never a prefix: 1 is not 10. */
export function findOnlyMatch(names: readonly string[], query: string): number | undefined {
  if (/\d$/.test(normalizeText(query))) return undefined
  const matches = [...names.keys()].filter((index) =>
    normalizeText(names[index]).startsWith(normalizeText(query)),
  )
  return matches.length === 1 ? matches[0] : undefined
}
