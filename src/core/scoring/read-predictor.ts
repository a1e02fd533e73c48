// Reads one predictor's cells for new patients as the model's schema says, and validates each.
import { roundLongDecimal } from '../import/cell-text'
import type { DecimalSeparatorCounts } from '../import/decimal-separator'
import { isDiagnosisCode } from '../import/diagnosis-codes'
import type { ImportQuestion } from '../import/imported'
import { findExtremeCodes } from '../import/missing-codes'
import { parseNumber, type NumberText } from '../import/number-text'
import { readNumbers } from '../import/numbers'
import type { ColumnOptions } from '../import/options'
import type { PairPart } from '../import/pairs'
import { createMessage, type Message, type MessageValues } from '../base/messages'
import type en from '#locales/en/scoring'
import { createLevelReader } from './level-reader'
import { readNotatedCell } from './notated-cell'
import type { ModelPredictor } from '../model/model'
import type { Limits } from '../model/plausible-range'
import type { Mapping } from '../model/requests'
import { isSameUnit } from '../import/units'

/** An interpretation this many times the largest development value is rejected. */
const MAX_MAGNITUDE_RATIO = 100

/** `refusal` means that the row gets no risk. */
type NoteKind = 'missing' | 'warning' | 'refusal'
export type ReportCellNote = (row: number, kind: NoteKind, note: Message) => void

export interface PredictorCells {
  predictor: ModelPredictor
  /** The column name in the data. */
  column: string
  texts: readonly string[]
  /** Set where `texts` are one part of a column of pairs. */
  pairPart?: PairPart
  /** Values that the model's preprocessing takes to be missing. */
  missingCodes: readonly number[]
  /** The model takes a missing value as it is. */
  isLeftMissing?: boolean
  /** With the model's missing codes among them. */
  options: ColumnOptions
  mapped: Mapping['levels']
  /** For diagnosis codes: the index of a level that the model pools, to stand for an unknown code. */
  pooledLevel?: number
  /** A value outside it gets no risk. */
  plausibleRange: Limits | null
  separatorCounts?: DecimalSeparatorCounts
}

export interface PredictorValues {
  values: Float64Array
  question?: ImportQuestion
}

type AddNote = (kind: NoteKind, code: keyof typeof en.notes, extraValues?: MessageValues) => void

export function readPredictor(cells: PredictorCells, reportNote: ReportCellNote): PredictorValues {
  const { predictor, texts, missingCodes } = cells
  const { name, levels } = predictor
  const missingNote = createMessage(
    `scoring.notes.${cells.isLeftMissing ? 'leftMissing' : 'imputed'}`,
    { name },
  )
  const { readValue, question } = levels
    ? createLevelCellReader(cells)
    : createNumericCellReader(cells)
  const values = new Float64Array(texts.length)
  let row = 0
  let lastNoteKind: NoteKind | undefined
  const addNote: AddNote = (kind, code, extraValues) => {
    lastNoteKind = kind
    reportNote(
      row,
      kind,
      createMessage(`scoring.notes.${code}`, {
        name,
        value: levels ? texts[row].trim() : roundLongDecimal(texts[row].trim()),
        ...extraValues,
      }),
    )
  }
  for (; row < texts.length; row++) {
    lastNoteKind = undefined
    const value = readValue(row, addNote)
    values[row] = missingCodes.includes(value) ? NaN : value
    const isExplained = lastNoteKind === 'missing' || lastNoteKind === 'refusal'
    if (Number.isNaN(values[row]) && !isExplained) reportNote(row, 'missing', missingNote)
  }
  return { values, question }
}

interface CellReader {
  readValue(row: number, addNote: AddNote): number
  question?: ImportQuestion
}

function createLevelCellReader(cells: PredictorCells): CellReader {
  const read = createLevelReader(cells)
  return {
    readValue(row, addNote) {
      const level = read(cells.texts[row])
      if (level !== undefined) return level
      if (cells.pooledLevel !== undefined && isDiagnosisCode(cells.texts[row])) {
        addNote('warning', 'pooledLevel')
        return cells.pooledLevel
      }
      addNote('refusal', 'unknownLevel')
      return NaN
    },
  }
}

function createNumericCellReader(cells: PredictorCells): CellReader {
  const {
    predictor,
    column: name,
    texts,
    missingCodes,
    options,
    separatorCounts,
    plausibleRange,
  } = cells
  const { range, unit } = predictor
  const { values, statuses, question } = readNumbers(texts, { ...options, name }, separatorCounts)
  const isImplausible = (value: number): boolean =>
    !!plausibleRange && (value < plausibleRange.min || value > plausibleRange.max)
  const isOutside = (value: number): boolean =>
    !!range && (value < range.min || value > range.max || isImplausible(value))
  const largestPlausible = range ? MAX_MAGNITUDE_RATIO * Math.max(-range.min, range.max) : Infinity

  /**
   * The numbers that a cell can be. Other rows are consulted only if it is ambiguous, as 1.234 is.
   */
  function listInterpretations(row: number, number: NumberText): number[] {
    const { '.': byPoint, ',': byComma } = number.value
    const marked = options.decimalMark ? [number.value[options.decimalMark]] : [byPoint, byComma]
    const interpretations = [...new Set(marked)].filter(Number.isFinite)
    if (interpretations.length < 2) return interpretations
    if (!texts[row].includes(',') && !isOutside(byPoint) && isOutside(byComma)) return [byPoint]
    const byColumn = values[row]
    const isCommaDecimal = !isOutside(byComma) || Math.abs(byPoint) > largestPlausible
    return byColumn === byPoint || (byColumn === byComma && isCommaDecimal)
      ? [byColumn]
      : interpretations
  }

  function validateValue(row: number, addNote: AddNote): number {
    const notated = readNotatedCell(texts[row], predictor, options)
    if (notated) {
      if (notated.unitStatus === 'unknown') addNote('refusal', 'unknownUnit')
      else if (notated.unitStatus && isOutside(notated.value)) addNote('refusal', 'doubtfulUnit')
      else if (notated.unitStatus) addNote('warning', 'unit')
      return notated.value
    }
    const number = parseNumber(texts[row])
    const interpretations = number ? listInterpretations(row, number) : []
    if (!number || interpretations.length !== 1) {
      addNote('refusal', interpretations.length > 1 ? 'ambiguous' : 'unreadable')
      return NaN
    }
    if (number.unit && (unit ? !isSameUnit(unit, number.unit) : isOutside(interpretations[0]))) {
      addNote('refusal', unit ? 'otherUnit' : 'doubtfulUnit', { unit })
      return NaN
    }
    if (number.unit && !unit) addNote('warning', 'unit')
    if (number.isLimit) addNote('warning', 'limit')
    return interpretations[0]
  }

  return {
    question,
    readValue(row, addNote) {
      if (statuses[row] === 'missing') return NaN
      const isPlain = statuses[row] === 'read' && !isOutside(values[row])
      const value = isPlain ? values[row] : validateValue(row, addNote)
      if (!range || !isOutside(value) || missingCodes.includes(value)) return value
      const allowsCode = options.extremeMissingCodes !== false && !parseNumber(texts[row])?.isLimit
      if (allowsCode && isExtremeMissingCode(value, range)) {
        addNote('missing', 'farOffCode')
        return NaN
      }
      if (isImplausible(value))
        addNote('refusal', 'farOutOfRange', { median: roundForDisplay(range.median) })
      else
        addNote('warning', 'outOfRange', {
          min: roundForDisplay(range.min),
          max: roundForDisplay(range.max),
        })
      return value
    },
  }
}

/** Import's rule, against the model's range instead of the batch's, so that no other row counts. */
function isExtremeMissingCode(value: number, range: NonNullable<ModelPredictor['range']>): boolean {
  const { min, median, max } = range
  return findExtremeCodes(Float64Array.of(min, min, median, median, max, max, value)).includes(
    value,
  )
}

function roundForDisplay(value: number): number {
  return Number(value.toPrecision(7))
}
