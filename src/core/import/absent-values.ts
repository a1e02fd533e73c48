// Words among numbers that say that there is none (无) or too little to detect (未检出).
import { createMessage } from '../base/messages'
import { mean, standardDeviation } from '../numerics/vectors'
import type { NotationReading } from './notation'
import { createColumnQuestion, createCountedNote } from './notes'
import type { ColumnContext } from './numbers'
import type { RawColumn } from './raw-cells'
import { normalizeCellText, toHalfWidth } from './text-normalization'

const NONE =
  /^(?:[无無]|[没沒]有|否|从不|从未|不(?:吸烟?|抽烟?|饮酒?|喝酒?)|none|nil|no|never|zero)$/
const UNDETECTED =
  /^(?:未(?:检出|檢出|测出|检测到|检测出|见)|[阴陰]性|[低小]于.{0,4}[检测出下]限|(?:target )?not detect(?:ed|able)|(?:un|non-?)detect(?:ed|able)?|undetermined|neg(?:ative)?|tnd|b[dl]l|blq|bql|(?:< ?|below )(?:l?lo[dq]|(?:the )?(?:detection )?limit(?: of detection)?))$/
/** Zero is not a plausible value this many standard deviations below the mean. */
const MAX_ZERO_DISTANCE = 3
/** With no value above it, whole numbers are grades, and 无 is one more level. */
const MAX_GRADE = 5

export function classifyAbsence(text: string): 'none' | 'undetected' | undefined {
  if (text >= '0' && text < ':') return undefined
  const key = toHalfWidth(normalizeCellText(text)).toLowerCase()
  return NONE.test(key) ? 'none' : UNDETECTED.test(key) ? 'undetected' : undefined
}

/** True for 0, false for missing, and undefined where the values leave it open. */
function inferAbsentAsZero(values: Float64Array, hasNone: boolean): boolean | undefined {
  const sorted = values.toSorted()
  const [min, max] = [sorted[0], sorted[sorted.length - 1]]
  // No age or sodium is 0, so 无 is “no record”; an undetected cycle threshold is above the range.
  if (mean(values) > MAX_ZERO_DISTANCE * standardDeviation(values))
    return hasNone && min > MAX_GRADE ? false : undefined
  if (!hasNone) return min >= 0 ? true : undefined
  // Beside a written 0, or among laboratory values, 无 is as often “not measured”.
  const isCount = values.every(Number.isInteger) && min > 0 && min <= Math.max(2, max / 5)
  return isCount ? true : undefined
}

/** `readValues` returns the column's other numbers. */
export function readAbsentValues(
  { words, counts }: RawColumn,
  { name, options }: ColumnContext,
  readValues: () => Float64Array,
): NotationReading | undefined {
  const indices = words.flatMap((word, index) =>
    counts[index] > 0 && classifyAbsence(word) ? [index] : [],
  )
  if (indices.length === 0) return undefined
  const values = readValues()
  const areGrades = values.every((value) => Number.isInteger(value) && Math.abs(value) <= MAX_GRADE)
  if (areGrades && options.absentAsZero === undefined && !options.type) return undefined

  const hasNone = indices.some((index) => classifyAbsence(words[index]) === 'none')
  const absentAsZero = options.absentAsZero ?? inferAbsentAsZero(values, hasNone)
  const valueByWord = new Map(indices.map((index) => [index, absentAsZero ? 0 : NaN]))
  if (absentAsZero === undefined) {
    const example = words[indices[0]].trim()
    const question = createColumnQuestion(
      name,
      createMessage('files.questions.absentValue', { example }),
      [
        [createMessage('files.answers.absentAsZero'), { absentAsZero: true }],
        [createMessage('files.answers.absentAsMissing'), { absentAsZero: false }],
      ],
    )
    return { valueByWord, notes: [], question }
  }
  const code = absentAsZero ? 'files.notes.absentAsZero' : 'files.notes.absentAsMissing'
  const countsByText = new Map(indices.map((index) => [words[index], counts[index]]))
  return {
    valueByWord,
    notes: createCountedNote(name, code, countsByText, { absentAsZero: !absentAsZero }),
    attributes: { absentAsZero },
  }
}
