// Cells with two numbers, such as the blood pressure 120/80, which become two columns.
import { splitIntoWords } from './identifier-names'
import { isMissingCode, isPlaceholder } from './missing-codes'
import { BLANK, formatRawNumber, toRawColumn, WORD, type Cell, type RawColumn } from './raw-cells'
import { isFilled } from './rows'
import { normalizeCellText, toHalfWidth, toNameKey } from './text-normalization'

/** The index of a number in its pair. */
export type PairPart = 0 | 1

const PAIR = /^(\d{1,3}(?:\.\d+)?) ?[/\\] ?(\d{1,3}(?:\.\d+)?) ?(?:mm ?hg)?$/i
const PRESSURE_NAME = /血[压壓]|\b(?:n?i?bp|pressure)\b/
const PART_NAMES = [
  /收[缩縮][压壓]|高压$|\b(?:sbp|sys|systolic|part 1)\b/,
  /舒[张張][压壓]|低压$|\b(?:dbp|dia|diastolic|part 2)\b/,
]
const PART_SUFFIX = / (?:收缩压|舒张压|systolic|diastolic|part [12])(?=\s*(?:[(（[].*)?$)/
const TRAILING_UNIT = /\s*[(（[][^()（）[\]]*[)）\]]$|$/
const SAMPLE_SIZE = 500
const MIN_PAIR_PROPORTION = 0.75
/** With fewer values on either side, a pair is a titre, a visual acuity or a genotype. */
const MIN_DISTINCT_COUNT = 8

export function splitPair(text: string): [string, string] | undefined {
  const match = PAIR.exec(toHalfWidth(normalizeCellText(text)))
  return match ? [match[1], match[2]] : undefined
}

/** The part that a name such as “sbp” or “血压 舒张压” stands for. */
export function findPairPart(name: string): PairPart | undefined {
  const words = splitIntoWords(name)
  const [isFirst, isSecond] = PART_NAMES.map((pattern) => pattern.test(words))
  return isFirst === isSecond ? undefined : isFirst ? 0 : 1
}

/** Whether splitting a column called `sourceName` can give one called `name`. */
export function isPartOf(name: string, sourceName: string): boolean {
  if (findPairPart(name) === undefined || findPairPart(sourceName) !== undefined) return false
  return (
    toNameKey(name.replace(PART_SUFFIX, '')) === toNameKey(sourceName) ||
    splitName(sourceName).some((partName) => toNameKey(partName) === toNameKey(name))
  )
}

/** “SBP/DBP (mmHg)” gives “SBP (mmHg)” and “DBP (mmHg)”; any other name gives none. */
function splitName(name: string): string[] {
  const unit = TRAILING_UNIT.exec(name)?.[0] ?? ''
  const parts = name.replace(TRAILING_UNIT, '').split(/ ?[/／] ?/)
  const isNamedPair =
    parts.length === 2 && parts.every((part, index) => findPairPart(part) === index)
  return isNamedPair ? parts.map((part) => part + unit) : []
}

function nameParts(name: string, isPressure: boolean): string[] {
  const partNames = splitName(name)
  if (partNames.length > 0) return partNames
  const pressureSuffixes = /\p{Script=Han}/u.test(name)
    ? ['收缩压', '舒张压']
    : ['systolic', 'diastolic']
  return (isPressure ? pressureSuffixes : ['part 1', 'part 2']).map((suffix) =>
    name.replace(TRAILING_UNIT, ` ${suffix}$&`),
  )
}

/** The names of the two columns if the cells are pairs of measurements, or else undefined. */
export function planPairColumns(
  name: string,
  words: readonly string[],
  readCells: () => Cell[],
  isRequested: boolean,
): { names: string[]; example: string } | undefined {
  const sample = words.slice(0, SAMPLE_SIZE)
  const example = sample.find((word) => /[/／\\]/.test(word) && splitPair(word))
  if (!example) return undefined
  const pairs: number[][] = []
  let otherCount = 0
  for (const word of readCells().map(String)) {
    const pair = splitPair(word)
    if (pair) pairs.push(pair.map(Number))
    else if (isFilled(word) && !isMissingCode(word) && !isPlaceholder(word)) otherCount++
  }
  const isMostly = (test: (pair: number[]) => boolean): boolean =>
    pairs.filter(test).length >= MIN_PAIR_PROPORTION * pairs.length
  const countDistinct = (part: PairPart): number => new Set(pairs.map((pair) => pair[part])).size
  const isPressure =
    PRESSURE_NAME.test(splitIntoWords(name)) ||
    (countDistinct(1) > 1 &&
      isMostly(([first, second]) => first >= 70 && second >= 30 && first > second + 10))
  const isDate = [0, 1].some((part) =>
    pairs.every((pair) => pair[part] >= 1 && pair[part] <= 12 && pair[1 - part] >= 1),
  )
  const areMeasurements =
    Math.min(countDistinct(0), countDistinct(1)) >= MIN_DISTINCT_COUNT && !isDate
  const isMostlyPairs = pairs.length >= MIN_PAIR_PROPORTION * (pairs.length + otherCount)
  return isRequested || (isMostlyPairs && (isPressure || areMeasurements))
    ? { names: nameParts(name, isPressure), example: example.trim() }
    : undefined
}

/** One part of a cell of a pair column. A lone number could be either part, so it is not readable. */
export function selectPairPart(text: string, part: PairPart): string {
  return splitPair(text)?.[part] ?? text.replace(/^\s*[\d.]*\d\s*$/, '$&/?')
}

export function extractPairPart({ values, shapes, words }: RawColumn, part: PairPart): RawColumn {
  const partTexts = words.map((word) => selectPairPart(word, part))
  return toRawColumn(
    Array.from(shapes, (shape, row) => {
      if (shape === BLANK) return ''
      if (shape === WORD) return partTexts[values[row]]
      return selectPairPart(formatRawNumber(values[row], shape), part)
    }),
  )
}
