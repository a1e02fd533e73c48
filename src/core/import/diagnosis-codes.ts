// Recognises a column of ICD codes, which are categories however many there are.
import { parseIdentifierName, splitIntoWords } from './identifier-names'
import { isPlaceholder } from './missing-codes'
import { BLANK, formatRawNumber, WORD, type RawColumn } from './raw-cells'
import { normalizeCellText, toHalfWidth } from './text-normalization'

const CODE_NAME =
  /\bicd ?(?:9|10|11|o)?(?: ?(?:cm|pcs))?(?: ?(?:codes?|dx|diag\w*))?(?: ?\d\d?)?$|icd.*[编代]码|\b(?:dx|diag|diagnosis)(?: codes?)? ?\d*$|(?:诊断|診斷|疾病|手术).*[编編代][码碼]/
/** 038.9, V58.61 and E849.7; without the point, 0389 and V5861; and procedures such as 36.0601. */
const ICD9 = /^(?:[VE]?\d{1,5}|(?:V\d\d|E?\d{3}|\d\d?)\.\d[\dx]{0,4})$/i
/** I10, I25.103, S72.001A, I10.x00 and BA00.0, with any second code or description after it. */
const ICD10 =
  /^(?:[A-Z]\d[\dA-Z]|[\dA-Z][A-Z]\d[\dA-Z](?=\.))(?:\.?[\dX][\dA-Z]{0,7})?(?:[+*†\s].*|\p{Script=Han}.*)?$/iu
const SAMPLE_SIZE = 2000
const MIN_CODE_PROPORTION = 0.9
const MIN_CHAPTER_COUNT = 5

export function isDiagnosisCode(text: string): boolean {
  const code = toHalfWidth(normalizeCellText(text))
  return ICD9.test(code) || ICD10.test(code)
}

/** The texts of up to `SAMPLE_SIZE` evenly spaced rows. */
function sampleTexts({ values, shapes, words }: RawColumn): string[] {
  const texts: string[] = []
  for (let row = 0; row < shapes.length; row += Math.ceil(shapes.length / SAMPLE_SIZE)) {
    if (shapes[row] === BLANK) continue
    const text =
      shapes[row] === WORD ? words[values[row]] : formatRawNumber(values[row], shapes[row])
    if (!isPlaceholder(text)) texts.push(toHalfWidth(normalizeCellText(text)))
  }
  return texts
}

/** Whether the values alone rule out a measurement or a patient number. */
function hasCodeEvidence(texts: string[]): boolean {
  const countMatches = (pattern: RegExp): number =>
    texts.filter((text) => pattern.test(text)).length
  const countDistinct = (getKey: (text: string) => unknown): number =>
    new Set(texts.map(getKey)).size
  const isMostly = (pattern: RegExp): boolean =>
    countMatches(pattern) >= MIN_CODE_PROPORTION * texts.length
  if (isMostly(/^(?:V\d\d|E?\d{3})(?:\.\d\d?)?$/)) {
    // A zero-padded measurement has a fixed number of decimals.
    const isPadded = countMatches(/^0\d\d/) > 0 && countDistinct((text) => text.length) > 1
    return countMatches(/\./) > 0 && (isPadded || countMatches(/^[VE]/) > 0)
  }
  if (!isMostly(ICD10) || countDistinct((text) => text[0]) < MIN_CHAPTER_COUNT) return false
  // Patient numbers occur about equally often, and diagnoses do not.
  const counts = [...Map.groupBy(texts, (text) => text).values()].map(({ length }) => length)
  const isSkewed = Math.max(...counts) >= (10 * texts.length) / counts.length
  return isSkewed || countMatches(/^\w{3,4}\./) > texts.length / 2
}

/** One of the column's codes if it holds diagnosis codes, or else undefined. */
export function findDiagnosisCode(rawColumn: RawColumn, name: string): string | undefined {
  const { words } = rawColumn
  const isNamed = /icd|dx|diag|[码碼]/i.test(name) && CODE_NAME.test(splitIntoWords(name))
  if (!isNamed && !words.slice(0, 20).some(isDiagnosisCode)) return undefined
  const entity = parseIdentifierName(name)?.entity
  if (entity && entity !== 'other') return undefined
  const texts = sampleTexts(rawColumn)
  const codes = texts.filter(isDiagnosisCode)
  if (codes.length < MIN_CODE_PROPORTION * texts.length) return undefined
  // “ICD” is also a defibrillator, and a diagnosis may be coded 1, 2, 3.
  const examples = codes.filter((code) => /^(?:\w{3}|\w\w\.\w\w)/.test(code))
  if (examples.length <= texts.length / 2) return undefined
  return isNamed || hasCodeEvidence(texts) ? examples[0] : undefined
}
