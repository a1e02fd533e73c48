// Levels that mean the same: synonyms such as 男 and M, and misspellings such as Femal.
import type { Suspicion } from './finding'
import { findPole, SEX_VARIABLE } from './synonyms'

interface Level {
  text: string
  count: number
}
type Merge = [from: string, to: string]

/** Among more levels, as of drugs or diagnoses, similar names are usually different things. */
const MAX_LEVELS = 50
const MIN_WORD_LENGTH = 4
/** A misspelling is at most this frequent relative to the right spelling. */
const MAX_MISSPELLING_RATIO = 0.2
/** Signs and digits that make yes and no two steps of a longer scale. */
const GRADE = /[\d+±]/

export function findSimilarLevels(texts: readonly string[], cells: Float64Array): Suspicion[] {
  if (texts.length < 3 || texts.length > MAX_LEVELS) return []
  const counts = new Int32Array(texts.length)
  for (let row = 0; row < cells.length; row++) if (cells[row] >= 0) counts[cells[row]]++
  const levels = texts
    .map((text, index) => ({ text, count: counts[index] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)

  const misspellings = findMisspellings(levels)
  const spelledLevels = levels.filter(({ text }) => !misspellings.some(([from]) => from === text))
  const { certain, doubtful } = findSynonyms(spelledLevels)
  const targetBySynonym = new Map(certain)
  for (const [from, to] of misspellings) doubtful.push([from, targetBySynonym.get(to) ?? to])
  const finalTargets = new Map(doubtful)
  const resolved = doubtful.map(([from, to]): Merge => [from, finalTargets.get(to) ?? to])
  return [certain, resolved]
    .filter((merges) => merges.length > 0)
    .map((merges) => ({ kind: 'levels', merges, isCertain: merges === certain }))
}

/** `levels` are in descending order of count. */
function findSynonyms(levels: Level[]): { certain: Merge[]; doubtful: Merge[] } {
  const entries = levels.map(({ text }) => ({ text, ...findPole(text) }))
  for (const [variable, members] of Map.groupBy(entries, (entry) => entry.variable)) {
    const poles = [0, 1].map((pole) =>
      members.filter((member) => member.pole === pole).map(({ text }) => text),
    )
    if (poles.some((texts) => texts.length === 0)) continue
    const others = entries.filter((entry) => entry.variable !== variable).map(({ text }) => text)
    if (
      variable !== SEX_VARIABLE &&
      others.some((text) => /^\d|[+±]/.test(text) && !findPole(text))
    )
      continue
    const targets = chooseTargets(poles)
    const merges = poles.flatMap((texts, pole) =>
      texts.filter((text) => text !== targets[pole]).map((text): Merge => [text, targets[pole]]),
    )
    // Forms differ in which sex is 1, so the usual coding is only offered.
    const codes = variable === SEX_VARIABLE ? others.filter((text) => /^[012]$/.test(text)) : []
    const doubtful = codes.map((code): Merge => [code, targets[code === '1' ? 0 : 1]])
    if (merges.length + doubtful.length === 0) continue
    // Among many other levels, N or M may be an abbreviation of something else.
    const isBinary = others.filter((text) => !GRADE.test(text)).length <= 2
    return isBinary ? { certain: merges, doubtful } : { certain: [], doubtful: merges }
  }
  return { certain: [], doubtful: [] }
}

/** A spelling for each pole, both in one style if possible. 0 and 1 are preferred to words. */
function chooseTargets(poles: string[][]): string[] {
  const getStyle = (text: string): string => {
    if (/^\d/.test(text)) return 'digit'
    return `${/\p{Script=Han}/u.test(text)}:${text.length === 1}`
  }
  const pairs = poles[0].flatMap((first) =>
    poles[1].filter((second) => getStyle(first) === getStyle(second)).map((text) => [first, text]),
  )
  return (
    pairs.find(([text]) => getStyle(text) === 'digit') ?? pairs[0] ?? poles.map(([text]) => text)
  )
}

function findMisspellings(levels: Level[]): Merge[] {
  const words = levels.map(({ text }) => text.toLowerCase().split(/(?<=\p{L})[-_ ]+(?=\p{L})/u))
  const merges: Merge[] = []
  levels.forEach(({ text, count }, index) => {
    const target = levels.slice(0, index).find((other, otherIndex) => {
      if (merges.some(([from]) => from === other.text)) return false
      const [levelWords, otherWords] = [words[index], words[otherIndex]]
      if (levelWords.length !== otherWords.length)
        return levelWords.join('') === otherWords.join('')
      const differing = levelWords.flatMap((word, position) =>
        word === otherWords[position] ? [] : position,
      )
      if (differing.length === 0) return levelWords.length > 1
      const isRare = count <= Math.max(1, MAX_MISSPELLING_RATIO * other.count) && other.count > 2
      return (
        isRare &&
        differing.length === 1 &&
        isTypo(levelWords[differing[0]], otherWords[differing[0]])
      )
    })
    if (target) merges.push([text, target.text])
  })
  return merges
}

/** One Damerau edit apart, except at the first letter (atypical) and in numerals (III) or codes. */
export function isTypo(word: string, expected: string): boolean {
  const isWord = (text: string): boolean =>
    /^[a-z]+$/.test(text) && !/^(?:[ivx]+[a-d]?|[acgt]+)$/.test(text)
  if (expected.length < MIN_WORD_LENGTH || !isWord(word) || !isWord(expected)) return false
  let start = 0
  while (start < word.length && word[start] === expected[start]) start++
  const [rest, expectedRest] = [word.slice(start), expected.slice(start)]
  const isTransposed = rest === expectedRest.slice(1, 2) + expectedRest[0] + expectedRest.slice(2)
  // A last letter often names a subtype, as in LumA and LumB.
  const isSubstituted = rest.length > 1 && rest.slice(1) === expectedRest.slice(1)
  return (
    start > 0 &&
    (isTransposed ||
      isSubstituted ||
      rest.slice(1) === expectedRest ||
      rest === expectedRest.slice(1))
  )
}
