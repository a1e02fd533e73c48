// A column as numbers, with one decimal mark and one unit.
import { createMessage } from '../base/messages'
import {
  chooseDecimalSeparator,
  NO_SEPARATOR_COUNTS,
  type DecimalSeparatorChoice,
  type DecimalSeparatorCounts,
} from './decimal-separator'
import type { ImportNote, ImportQuestion } from './imported'
import { clearCells, clearMissingMarkers, isPlaceholder } from './missing-codes'
import { parseNumber, type NumberText } from './number-text'
import type { ColumnOptions, DecimalMark } from './options'
import { createColumnNote, createColumnQuestion, createCountedNote } from './notes'
import { normalizeCellText } from './text-normalization'
import {
  BLANK,
  COMMA,
  LONG,
  isPossibleThousandsGroup,
  formatRawNumber,
  TYPED,
  WORD,
  toRawColumn,
  type RawColumn,
} from './raw-cells'

/** The evidence from one column, its file and the user's options. */
export interface ColumnContext {
  name: string
  options: ColumnOptions
  separatorCounts: DecimalSeparatorCounts
  areNegativesUsual?: boolean
}

export interface ParsedNumbers {
  notes: ImportNote[]
  question?: ImportQuestion
  /** The cells that are not numbers, counted by their text. */
  unreadable: Map<string, number>
  /** How each of the column's words was read, if it was. */
  parsed: (NumberText | undefined)[]
}

/** The one unit that may be dropped: the commonest, unless bare numbers outnumber it. */
function findCommonUnit(
  rawColumn: RawColumn,
  parsed: ParsedNumbers['parsed'],
  name: string,
): string {
  if (!parsed.some((number) => number?.unit)) return ''
  const counts = new Map<string, number>()
  let maxUnitlessValue = -Infinity
  rawColumn.shapes.forEach((shape, row) => {
    const unit = shape === WORD ? parsed[rawColumn.values[row]]?.unit : ''
    if (shape === BLANK || unit === undefined) return
    counts.set(unit, (counts.get(unit) ?? 0) + 1)
    if (shape !== WORD) maxUnitlessValue = Math.max(maxUnitlessValue, rawColumn.values[row])
  })
  const unitlessCount = counts.get('') ?? 0
  counts.delete('')
  const [unit, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ['', 0]
  // Beside 45%, a bare 0.5 may be a half or half a percent.
  if (unit === '%') return maxUnitlessValue > 0 && maxUnitlessValue <= 1 ? '' : unit
  const isNamed = name
    .toLowerCase()
    .split(/[\s_()（）[\],]+/)
    .includes(unit)
  return count >= unitlessCount || isNamed || /^[岁歲]$/.test(unit) ? unit : ''
}

function createSeparatorQuestion(
  name: string,
  choice: Exclude<DecimalSeparatorChoice, { mark: string }>,
): ImportQuestion {
  const questionMessage = createMessage(`files.questions.${choice.ambiguity}`, {
    example: choice.example,
  })
  return createColumnQuestion(name, questionMessage, [
    choice.ambiguity === 'decimalOrList'
      ? [createMessage('files.answers.categories'), { type: 'categorical' }]
      : [createMessage('files.answers.decimalPoint'), { decimalMark: '.' }],
    [createMessage('files.answers.decimalComma'), { decimalMark: ',' }],
  ])
}

function resolvePlainValue(value: number, shape: number, mark: DecimalMark): number {
  if (shape === 0 || shape === TYPED) return value
  if ((shape < COMMA || shape === LONG) === (mark === '.')) return value
  return isPossibleThousandsGroup(value, shape) ? Math.round(value * 1000) : NaN
}

/** Writes `output`. While the decimal mark is ambiguous, only cells with the same value under
 * both marks are written. */
export function fillNumbers(
  rawColumn: RawColumn,
  { name, options, separatorCounts }: ColumnContext,
  output: Float64Array,
): ParsedNumbers {
  const { values, shapes, words } = rawColumn
  const { limits = true, units = true, decimalMark } = options
  const allParsed = words.map(parseNumber)
  const unit = units ? findCommonUnit(rawColumn, allParsed, name) : ''
  const parsed = allParsed.map((number) => {
    if (!number || (number.isLimit && !limits) || (number.isFlagged && !units)) return undefined
    return number.unit === '' || number.unit === unit ? number : undefined
  })
  const choice = decimalMark
    ? { mark: decimalMark }
    : chooseDecimalSeparator(rawColumn, parsed, separatorCounts)
  const mark = 'mark' in choice ? choice.mark : undefined
  const getRowValue = (row: number, mark: DecimalMark): number =>
    shapes[row] === WORD
      ? (parsed[values[row]]?.value[mark] ?? NaN)
      : resolvePlainValue(values[row], shapes[row], mark)

  const unreadable = new Map<string, number>()
  let hasGroups = false
  for (let row = 0; row < shapes.length; row++) {
    const shape = shapes[row]
    if (shape === 0 || (shape < COMMA && mark === '.')) {
      output[row] = values[row]
      continue
    }
    output[row] = shape === BLANK ? NaN : getRowValue(row, mark ?? '.')
    if (shape === BLANK) continue
    if (!mark && output[row] !== getRowValue(row, ',')) {
      const isNumber = !Number.isNaN(output[row]) || !Number.isNaN(getRowValue(row, ','))
      output[row] = NaN
      if (isNumber) continue
    }
    if (Number.isNaN(output[row])) {
      const text = shape === WORD ? words[values[row]] : formatRawNumber(values[row], shape)
      unreadable.set(text, (unreadable.get(text) ?? 0) + 1)
    } else if (shape !== WORD && output[row] !== values[row]) hasGroups = true
  }

  const notes = words.length > 0 ? describeTextCells(rawColumn, parsed, name) : []
  hasGroups ||= words.some((word, index) => parsed[index] && /\d[.,' ]\d{3}[.,' ]\d/.test(word))
  if (!decimalMark && mark === ',')
    notes.push(createColumnNote(name, 'files.notes.decimalComma', {}, { decimalMark: '.' }))
  else if (!decimalMark && hasGroups)
    notes.push(createColumnNote(name, 'files.notes.thousands', {}, { decimalMark: ',' }))
  const padded = words.find((word, index) => parsed[index] && /^0\d+$/.test(word))
  if (padded && !options.type)
    notes.push(createColumnNote(name, 'files.notes.padded', { example: padded }, { type: 'text' }))
  const question = 'ambiguity' in choice ? createSeparatorQuestion(name, choice) : undefined
  return { notes, question, unreadable, parsed }
}

function describeTextCells(
  rawColumn: RawColumn,
  parsed: ParsedNumbers['parsed'],
  name: string,
): ImportNote[] {
  const { counts } = rawColumn
  const countMatchingTexts = (predicate: (number: NumberText) => boolean): Map<string, number> => {
    const countsByText = new Map<string, number>()
    parsed.forEach((number, index) => {
      if (!number || counts[index] === 0 || !predicate(number)) return
      const text = normalizeCellText(rawColumn.words[index])
      countsByText.set(text, (countsByText.get(text) ?? 0) + counts[index])
    })
    return countsByText
  }
  const limits = countMatchingTexts(({ isLimit }) => isLimit)
  const units = countMatchingTexts(({ unit, isFlagged }) => unit !== '' || isFlagged)
  return [
    ...createCountedNote(name, 'files.notes.limits', limits, { limits: false }),
    ...createCountedNote(name, 'files.notes.units', units, { units: false }),
  ]
}

/** `unit` is a number whose unit was dropped; `ambiguous` waits for the question's answer. */
export type NumberStatus = 'read' | 'missing' | 'unreadable' | 'limit' | 'unit' | 'ambiguous'

export interface NumberColumn {
  /** NaN where the status is missing, unreadable or ambiguous. */
  values: Float64Array
  statuses: NumberStatus[]
  question?: ImportQuestion
}

/** Reads texts that are known to be numbers, as when a model's schema says so. */
export function readNumbers(
  texts: readonly string[],
  options: ColumnOptions & { name?: string } = {},
  separatorCounts = NO_SEPARATOR_COUNTS,
): NumberColumn {
  const rawColumn = toRawColumn(texts)
  clearMissingMarkers(rawColumn, options)
  if (options.usualMissingCodes ?? true) clearCells(rawColumn, isPlaceholder)
  const values = new Float64Array(texts.length)
  const context = { name: options.name ?? '', options, separatorCounts }
  const { question, unreadable, parsed } = fillNumbers(rawColumn, context, values)
  const statuses = texts.map((text, row): NumberStatus => {
    if (rawColumn.shapes[row] === BLANK) return 'missing'
    if (Number.isNaN(values[row]))
      return question && !unreadable.has(text) ? 'ambiguous' : 'unreadable'
    const number = rawColumn.shapes[row] === WORD ? parsed[rawColumn.values[row]] : undefined
    return number?.isLimit ? 'limit' : number?.unit ? 'unit' : 'read'
  })
  return { values, statuses, question }
}
