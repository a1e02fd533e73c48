// The binary variables that hospital files spell in several ways.

/** Matched against a level in lower case, without spaces or hyphens between its words. */
export const BINARY_MEANING_PATTERNS = [
  ['yes', /^(?:y|yes|true|pos|positive|present|是|是的|有|阳性?|陽性|发生|[√✓✔])$/],
  ['no', /^(?:n|no|false|neg|negative|absent|否|不是|无|無|没有|阴性?|陰性|未发生|[×✗✘])$/],
  ['dead', /^(?:dead|died|death|deceased|expired|已?死亡?|已故|去世)$/],
  ['alive', /^(?:alive|living|survived|survivor|survival|存活|生存|健在|未死亡)$/],
] as const

/** The two poles of each variable. */
const POLES: RegExp[][] = [
  [/^(?:m|male|man|men|boy|男性?|♂)$/, /^(?:f|female|woman|women|girl|女性?|♀)$/],
  [0, 1].map((pole) => {
    const symbols = [/^(?:1(?:\.0+)?|\+)$/, /^(?:0(?:\.0+)?)$/][pole]
    return new RegExp(`${BINARY_MEANING_PATTERNS[pole][1].source}|${symbols.source}`)
  }),
  [BINARY_MEANING_PATTERNS[2][1], BINARY_MEANING_PATTERNS[3][1]],
]
export const SEX_VARIABLE = 0

export interface Pole {
  variable: number
  /** 0 for male, yes or dead; 1 for its opposite. */
  pole: number
}

export function findPole(level: string): Pole | undefined {
  const key = level.normalize('NFKC').trim().toLowerCase()
  for (const [variable, patterns] of POLES.entries()) {
    const pole = patterns.findIndex((pattern) => pattern.test(key))
    if (pole >= 0) return { variable, pole }
  }
  return undefined
}

/** The index of the level that means the same as `text`, if `levels` hold each pole just once. */
export function findSynonymIndex(levels: readonly string[], text: string): number | undefined {
  const expected = findPole(text)
  // Another file's 1 may as well mean no, as it does beside a 2.
  if (!expected || /\d/.test(text)) return undefined
  if (levels.some((level) => /\d/.test(level) && !findPole(level))) return undefined
  const poles = levels.map(findPole).map((found) => {
    return found?.variable === expected.variable ? found.pole : undefined
  })
  const isBinary = poles.filter((pole) => pole !== undefined).length === 2
  return isBinary && poles.includes(1 - expected.pole) && poles.includes(expected.pole)
    ? poles.indexOf(expected.pole)
    : undefined
}
