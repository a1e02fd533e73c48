// A numeric column in which words stand for numbers: durations, 无 and 未检出.
import type { Column } from '../table/table'
import { readAbsentValues } from './absent-values'
import { readDurations } from './durations'
import type { ImportNote, ImportQuestion } from './imported'
import { hasMeasurementValues } from './infer-type'
import { findExtremeCodes } from './missing-codes'
import { fillNumbers, type ColumnContext, type ParsedNumbers } from './numbers'
import { BLANK, TYPED, WORD, type RawColumn } from './raw-cells'

export interface NotationReading {
  /** By index into the column's words; NaN for a missing value. */
  valueByWord: Map<number, number>
  notes: ImportNote[]
  question?: ImportQuestion
  /** What a model needs in order to read a new patient's cell in the same way. */
  attributes?: Pick<Column, 'unit' | 'absentAsZero'>
}

/** A copy of `rawColumn` with numbers in place of the words that `reading` has values for. */
function replaceWords(rawColumn: RawColumn, reading: NotationReading | undefined): RawColumn {
  if (!reading) return rawColumn
  const { valueByWord } = reading
  const [values, shapes] = [rawColumn.values.slice(), rawColumn.shapes.slice()]
  for (let row = 0; row < shapes.length; row++) {
    const value = shapes[row] === WORD ? valueByWord.get(values[row]) : undefined
    if (value === undefined) continue
    values[row] = value
    shapes[row] = Number.isNaN(value) ? BLANK : TYPED
  }
  const words = rawColumn.words.map((word, index) => (valueByWord.has(index) ? '' : word))
  const counts = rawColumn.counts.map((count, index) => (valueByWord.has(index) ? 0 : count))
  return { values, shapes, words, counts }
}

/** As `fillNumbers`. Undefined if the column has no such words, or is not numeric even with them. */
export function fillNotatedNumbers(
  rawColumn: RawColumn,
  context: ColumnContext,
  output: Float64Array,
): (ParsedNumbers & Pick<NotationReading, 'attributes'>) | undefined {
  if (rawColumn.words.length === 0 || context.options.dataChecks === false) return undefined
  const durations = readDurations(rawColumn, context)
  const withDurations = replaceWords(rawColumn, durations)
  const absences = readAbsentValues(withDurations, context, () => {
    fillNumbers(withDurations, context, output)
    const codes = findExtremeCodes(output)
    return output.filter((value) => !Number.isNaN(value) && !codes.includes(value))
  })
  if (!durations && !absences) return undefined

  const replaced = replaceWords(withDurations, absences)
  const numbers = fillNumbers(replaced, context, output)
  if (!context.options.type && !hasMeasurementValues(replaced, numbers, true)) return undefined
  return {
    ...numbers,
    notes: [...(durations?.notes ?? []), ...(absences?.notes ?? []), ...numbers.notes],
    question: durations?.question ?? absences?.question ?? numbers.question,
    attributes: { ...durations?.attributes, ...absences?.attributes },
  }
}
