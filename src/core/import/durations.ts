// A column of durations in several units or in compound notation, converted to one unit.
import { createMessage } from '../base/messages'
import { sum } from '../numerics/vectors'
import {
  convertDuration,
  parseDuration,
  parseDurationUnit,
  type DurationText,
} from './duration-text'
import { splitIntoWords } from './identifier-names'
import type { NotationReading } from './notation'
import { createColumnNote, createColumnQuestion } from './notes'
import type { ColumnContext } from './numbers'
import { DURATION_UNITS, type DurationUnit } from './options'
import { TYPED, type RawColumn } from './raw-cells'

const CHINESE_UNITS = { years: '年', months: '个月', weeks: '周', days: '天', hours: '小时' }
const IMPLIED_UNITS: [RegExp, DurationUnit][] = [
  [/月龄|月数/, 'months'],
  [/日龄|天数/, 'days'],
  [/孕周|周龄|周数|胎龄|孕龄|\bgestation(al)?\b|\bga\b/, 'weeks'],
  [/年数|年限/, 'years'],
]
/** Gleason scores and chemotherapy regimens (7+3) stay below it. */
const MIN_BARE_GESTATIONAL_WEEKS = 10
const MAY_BE_DURATION = /^\s*孕?\s*(?:[\d０-９][\d０-９.]*\s*[^\d０-９.,:\s-]|半|\d+ \d\/7)/

export const isAgeName = (name: string): boolean => /\bage\b|年[龄齡]/.test(splitIntoWords(name))

/** The unit that a name states, as “age (months)”, “stay_days” and 孕周 do. */
function findNamedDurationUnit(name: string): DurationUnit | undefined {
  const words = splitIntoWords(name)
  const bracketed = /[(（[] ?([^()（）[\]]+?) ?[)）\]]\s*$/.exec(name)?.[1] ?? ''
  // A lone letter is as often something else, and 30_day or day_1 is a time point.
  const unitWord = /^(?:\D* )?([a-z]{2,}s|[年岁月周天])$/.exec(words)?.[1] ?? ''
  return (
    (bracketed === 'm' && !isAgeName(name) ? undefined : parseDurationUnit(bracketed)) ??
    parseDurationUnit(unitWord) ??
    IMPLIED_UNITS.find(([pattern]) => pattern.test(words))?.[1]
  )
}

/** The unit of time of a column or a predictor, if it has one. */
export function findDurationUnit({
  name,
  unit,
}: {
  name: string
  unit?: string
}): DurationUnit | undefined {
  return unit && unit !== 'm' ? parseDurationUnit(unit) : findNamedDurationUnit(name)
}

interface DurationWord extends DurationText {
  index: number
  count: number
}

function listDurations({ words, counts }: RawColumn): DurationWord[] {
  return words.flatMap((word, index) => {
    const duration = counts[index] > 0 && MAY_BE_DURATION.test(word) && parseDuration(word)
    return duration ? [{ ...duration, index, count: counts[index] }] : []
  })
}

/** The written units, from the most frequent. */
function rankUnits(durations: DurationWord[]): { unit: DurationUnit; count: number }[] {
  return DURATION_UNITS.map((unit) => ({
    unit,
    count: sum(durations.filter((duration) => duration.unit === unit).map(({ count }) => count)),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
}

/** The column's unit, or undefined if its bare numbers could be in several. */
function inferUnit(
  durations: DurationWord[],
  bareCount: number,
  isAge: boolean,
): DurationUnit | undefined {
  const units = rankUnits(durations)
  const [{ unit, count }] = units
  const isGestational = durations.some((duration) => duration.isCompound && unit === 'weeks')
  if (isAge && units.some((entry) => entry.unit === 'years')) return 'years'
  if (bareCount === 0 || isGestational) return unit
  // Only an infant's age is given a unit.
  if (isAge) return count < bareCount ? 'years' : undefined
  return units.length === 1 && count >= bareCount ? unit : undefined
}

export function readDurations(
  rawColumn: RawColumn,
  { name, options }: ColumnContext,
): NotationReading | undefined {
  const durations = options.units === false ? [] : listDurations(rawColumn)
  if (durations.length === 0) return undefined
  const { words, shapes } = rawColumn
  const statedUnit = options.durationUnit ?? findNamedDurationUnit(name)
  const isAge = isAgeName(name) || durations.some(({ index }) => /[岁歲]/.test(words[index]))
  const hasLetterGrades =
    durations.length < words.length && words.some((word) => /^\d[abc]$/i.test(word))
  const isCertain = (duration: DurationText): boolean =>
    !duration.isAmbiguous ||
    (duration.isCompound && convertDuration(duration, 'weeks') >= MIN_BARE_GESTATIONAL_WEEKS)
  const units = rankUnits(durations).map(({ unit }) => unit)
  const hasEvidence = statedUnit || isAge || units.length > 1 || durations.some(isCertain)
  if (!hasEvidence || hasLetterGrades) return undefined

  const bareCount = shapes.filter((shape) => shape <= TYPED).length
  const unit = statedUnit ?? inferUnit(durations, bareCount, isAge)
  const example = durations.find((entry) => entry.isCompound || entry.unit !== unit)
  const exampleText = words[(example ?? durations[0]).index].trim()
  const valueByWord = new Map(
    durations.map((duration) => [duration.index, convertDuration(duration, unit ?? units[0])]),
  )
  if (!unit) {
    const question = createColumnQuestion(
      name,
      createMessage('files.questions.durationUnit', { example: exampleText }),
      DURATION_UNITS.map((durationUnit) => [
        createMessage(`files.answers.${durationUnit}`),
        { durationUnit },
      ]),
    )
    return { valueByWord, notes: [], question }
  }
  const chineseUnit = unit === 'years' && isAge ? '岁' : CHINESE_UNITS[unit]
  const unitText = /\p{Script=Han}/u.test(name + exampleText) ? chineseUnit : unit
  const value = Number(convertDuration(example ?? durations[0], unit).toFixed(2))
  const noteValues = { example: exampleText, unit: unitText, value }
  return {
    valueByWord,
    notes: [createColumnNote(name, 'files.notes.durations', noteValues, { units: false })],
    attributes: { unit: unitText },
  }
}
