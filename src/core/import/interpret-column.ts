// Converts a raw column to a typed column, with a note for each interpretation.
import { parseIdentifierName } from './identifier-names'
import { UserError } from '../base/messages'
import { locateRows } from '../checks/finding'
import type { Column, ColumnType } from '../table/table'
import { fillDates, type ParsedDates } from './dates'
import { findDiagnosisCode } from './diagnosis-codes'
import type { ImportNote, ImportQuestion } from './imported'
import {
  hasIdentifierValues,
  hasMeasurementValues,
  hasStrayDates,
  isFreeText,
  isPossibleDateColumn,
  isPossibleNumericColumn,
  ROUNDED_DIGITS,
} from './infer-type'
import { fillLevels } from './levels'
import { clearCells, clearMissingMarkers, findExtremeCodes, isPlaceholder } from './missing-codes'
import { fillNumbers, type ColumnContext, type ParsedNumbers } from './numbers'
import { fillNotatedNumbers, type NotationReading } from './notation'
import { createColumnNote, createCountedNote, formatExamples } from './notes'
import { normalizeCellText } from './text-normalization'
import { BLANK, WORD, type RawColumn } from './raw-cells'

export interface InterpretedColumn {
  column: Column
  notes: ImportNote[]
  question?: ImportQuestion
}

interface ColumnTask extends ColumnContext {
  rawColumn: RawColumn
  output: Float64Array
}

const MAX_UNPARSED_DATE_PROPORTION = 0.25

/** Writes the column's cells to `output`. Mutates `rawColumn`. */
export function interpretColumn(
  rawColumn: RawColumn,
  context: ColumnContext,
  output: Float64Array,
): InterpretedColumn {
  const { name, options } = context
  const { listed, usual } = clearMissingMarkers(rawColumn, options)
  const task = { ...context, rawColumn, output }
  const result = options.type
    ? interpretAsRequestedType(task, options.type)
    : interpretAsInferredType(task)
  result.notes.unshift(
    ...createCountedNote(name, 'files.notes.missingCodes', listed, { missingCodes: [] }),
    ...createCountedNote(name, 'files.notes.missingCodes', usual, { usualMissingCodes: false }),
  )
  return result
}

function interpretAsRequestedType(task: ColumnTask, type: ColumnType): InterpretedColumn {
  if (type === 'categorical' || type === 'text') return interpretAsLevels(task, type)
  const { rawColumn, output } = task
  const parseResult =
    type === 'date'
      ? fillDates(rawColumn, task, output)
      : (fillNotatedNumbers(rawColumn, task, output) ?? fillNumbers(rawColumn, task, output))
  const [value] = [...parseResult.unreadable.keys()].filter((text) => !isPlaceholder(text))
  if (value !== undefined && !parseResult.question && output.every(Number.isNaN))
    throw new UserError(`files.errors.${type === 'date' ? 'notDate' : 'notNumber'}`, {
      column: task.name,
      value,
    })
  return interpretAsValues(task, type, parseResult)
}

function interpretAsInferredType(task: ColumnTask): InterpretedColumn {
  const { name, rawColumn, output } = task
  const hasChecks = task.options.dataChecks !== false
  if (isPossibleDateColumn(rawColumn, name) && !(hasChecks && hasStrayDates(rawColumn, name))) {
    const parseResult = fillDates(rawColumn, task, output)
    let unparsedCount = 0
    for (const [text, count] of parseResult.unreadable)
      if (!isPlaceholder(text)) unparsedCount += count
    const filledCount = rawColumn.shapes.filter((shape) => shape !== BLANK).length
    if (unparsedCount <= MAX_UNPARSED_DATE_PROPORTION * filledCount)
      return interpretAsValues(task, 'date', parseResult)
  }
  const diagnosisCode = hasChecks ? findDiagnosisCode(rawColumn, name) : undefined
  if (diagnosisCode) return interpretAsDiagnosisCodes(task, diagnosisCode)
  const notated = fillNotatedNumbers(rawColumn, task, output)
  if (notated) return interpretAsValues(task, 'numeric', notated)
  if (!isPossibleNumericColumn(rawColumn)) return interpretAsText(task)
  if (hasIdentifierValues(rawColumn)) return interpretAsIdentifiers(task)

  const parseResult = fillNumbers(rawColumn, task, output)
  if (hasMeasurementValues(rawColumn, parseResult, hasChecks))
    return interpretAsValues(task, 'numeric', parseResult)
  const isMostlyNumbers = output.filter(Number.isFinite).length >= parseResult.unreadable.size
  const result = interpretAsText(task, isMostlyNumbers)
  if (isMostlyNumbers && parseResult.unreadable.size > 0) {
    const examples = formatExamples(parseResult.unreadable.keys())
    result.notes.push(
      createColumnNote(name, 'files.notes.notNumbers', { examples }, { type: 'numeric' }),
    )
  }
  return result
}

function interpretAsValues(
  task: ColumnTask,
  type: 'numeric' | 'date',
  parseResult: ParsedDates & Pick<NotationReading, 'attributes'>,
): InterpretedColumn {
  const { name, options, output } = task
  if (parseResult.question) {
    // The texts stay as they are, so that the answer can still be applied to them.
    const unmergedTask = { ...task, options: { ...options, mergeLevels: false } }
    return { ...interpretAsLevels(unmergedTask, 'text'), question: parseResult.question }
  }
  const { notes, unreadable } = parseResult
  const unparsedCounts = new Map<string, number>()
  for (const [text, count] of unreadable)
    unparsedCounts.set(
      normalizeCellText(text),
      (unparsedCounts.get(normalizeCellText(text)) ?? 0) + count,
    )
  const code = type === 'date' ? 'files.notes.strayDates' : 'files.notes.strayNumbers'
  const { shapes } = task.rawColumn
  for (const note of createCountedNote(name, code, unparsedCounts, { type: 'categorical' })) {
    const isUnparsed = (cell: number, row: number): boolean =>
      Number.isNaN(cell) && shapes[row] !== BLANK
    notes.push({ ...note, cells: locateRows(output, isUnparsed) })
  }
  const limitValues = listLimitValues(task, parseResult)
  // Identifier 999 is valid, and clearing it would split that patient's rows.
  const isIdentifier = parseIdentifierName(name)?.isAmbiguous === false
  const hasFixedCodes = type === 'numeric' && options.dataChecks === false
  if (hasFixedCodes && (options.extremeMissingCodes ?? !isIdentifier)) {
    const codes = findExtremeCodes(output, task.areNegativesUsual)
    const extremes = clearExtremeCodes(
      output,
      codes.filter((code) => !limitValues.includes(code)),
    )
    const reverse = { extremeMissingCodes: false }
    notes.push(...createCountedNote(name, 'files.notes.extremeCodes', extremes, reverse))
  }
  return {
    column: {
      name,
      type,
      levels: [],
      ...parseResult.attributes,
      ...(limitValues.length > 0 && { limitValues }),
    },
    notes,
  }
}

function listLimitValues(
  { rawColumn: { values, shapes }, output }: ColumnTask,
  { parsed = [] }: Partial<ParsedNumbers>,
): number[] {
  if (!parsed.some((number) => number?.isLimit)) return []
  const limits = output.filter((_, row) => shapes[row] === WORD && parsed[values[row]]?.isLimit)
  return [...new Set(limits)].filter(Number.isFinite)
}

function clearExtremeCodes(values: Float64Array, codes: number[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const code of codes)
    values.forEach((value, row) => {
      if (value !== code) return
      counts.set(String(code), (counts.get(String(code)) ?? 0) + 1)
      values[row] = NaN
    })
  return counts
}

function interpretAsIdentifiers(task: ColumnTask): InterpretedColumn {
  const result = interpretAsText(task, true)
  const rounded = task.rawColumn.words.find((word) => ROUNDED_DIGITS.test(normalizeCellText(word)))
  const example = rounded ?? result.column.levels[0]
  const code = rounded ? 'files.notes.roundedIdentifiers' : 'files.notes.identifiers'
  result.notes.push(createColumnNote(task.name, code, { example }, { type: 'numeric' }))
  return result
}

function interpretAsDiagnosisCodes(task: ColumnTask, example: string): InterpretedColumn {
  const { column, notes } = interpretAsLevels(task, 'categorical')
  const note = createColumnNote(
    task.name,
    'files.notes.diagnosisCodes',
    { example },
    { type: 'text' },
  )
  return { column, notes: [...notes, note] }
}

/** Categorical or text, by the number of distinct values. */
function interpretAsText(task: ColumnTask, containsDigits = false): InterpretedColumn {
  const { name, rawColumn, options, output } = task
  const result = interpretAsLevels(task, 'categorical')
  if (!isFreeText(result.column.levels, output, containsDigits)) return result
  // A dash must be cleared, or all rows without an identifier would be one patient.
  const cleared =
    options.usualMissingCodes === false ? new Map() : clearCells(rawColumn, isPlaceholder)
  const { column, notes } = cleared.size > 0 ? interpretAsLevels(task, 'text') : result
  notes.push(
    ...createCountedNote(name, 'files.notes.missingCodes', cleared, { usualMissingCodes: false }),
  )
  return { column: { ...column, type: 'text' }, notes }
}

function interpretAsLevels(task: ColumnTask, type: ColumnType): InterpretedColumn {
  const { levels, notes } = fillLevels(task.rawColumn, task, task.output)
  return { column: { name: task.name, type, levels }, notes }
}
