// What the codes of an SPSS or Stata variable become: levels, measurements or missing values.
import type { LabelledCode } from './declared-columns'
import type { ImportNote } from './imported'
import { isUnknownMarker } from './missing-codes'
import { createColumnNote, createCountedNote, formatExamples } from './notes'
import type { ColumnOptions } from './options'
import type { Cell } from './raw-cells'
import { normalizeCellText } from './text-normalization'

/** The numbers that questionnaires reserve: 8, 9, 96 to 99, 997, 888, 7777, 99.9. */
const RESERVED_CODE = /^(?:[89]|9+[5-9]|77+|88+)(?:\.(?:9+|8+))?$/
const NON_RESPONSE = /refus|declin|don.?t know|not (?:appl|ask|known)|no answer|拒|不适用|不知道/i
/** A top-coded measurement, such as “99 or older”. */
const OPEN_INTERVAL = /\d ?\+|[>≥] ?=? ?\d|\d.* (?:or|and) |\d.*以上/
/** A code this many times the largest measurement is not one. */
const MIN_DISTANCE_RATIO = 3
const MAX_MISSING_CODES = 100

interface CodeDeclarations {
  valueLabels?: Map<Cell, string>
  isUserMissing?: (cell: Cell) => boolean
}

/** Counts a variable's labelled and user-missing codes, and tracks the range of its other values. */
export class CodeSummary {
  readonly labelledCounts = new Map<Cell, number>()
  readonly missingCounts = new Map<Cell, number>()
  unlabelledCount = 0
  min = Infinity
  max = -Infinity
  private readonly valueLabels: CodeDeclarations['valueLabels']
  readonly isUserMissing: CodeDeclarations['isUserMissing']

  constructor({ valueLabels, isUserMissing }: CodeDeclarations) {
    this.valueLabels = valueLabels
    this.isUserMissing = isUserMissing
  }

  add(cell: Cell): void {
    if (cell === '') return
    const labelledCounts = this.valueLabels?.get(cell) ? this.labelledCounts : undefined
    const counts = this.isUserMissing?.(cell) ? this.missingCounts : labelledCounts
    if (counts) {
      // A user-missing range can hold any number of values; the rest are counted under the first.
      const isFull = counts === this.missingCounts && counts.size >= MAX_MISSING_CODES
      const [code] = isFull ? counts.keys() : [cell]
      return void counts.set(code, (counts.get(code) ?? 0) + 1)
    }
    this.unlabelledCount++
    if (typeof cell !== 'number') return
    this.min = Math.min(this.min, cell)
    this.max = Math.max(this.max, cell)
  }
}

/** Decodes the labels, and appends the code to a label that several codes share. */
export function toDistinctLabels(
  labels: Map<Cell, string>,
  decodeCell: (cell: Cell) => Cell,
): Map<Cell, string> {
  const entries = Array.from(labels, ([code, label]) => ({
    code,
    text: normalizeCellText(String(decodeCell(label))),
  }))
  const groups = Map.groupBy(entries, ({ text }) => text)
  const usedTexts = new Set(groups.keys())
  const distinct = new Map<Cell, string>()
  for (const [text, group] of groups)
    for (const { code } of group) {
      let label = text || String(decodeCell(code))
      if (group.length > 1 || !text) while (usedTexts.has(label)) label += ` (${decodeCell(code)})`
      usedTexts.add(label)
      distinct.set(code, label)
    }
  return distinct
}

/** Ignores a code written into the label, as in “9 = unknown”. */
function isNonResponseLabel(label: string): boolean {
  const text = label.replace(/^-?[\d.]+[\s=:.]*| \(-?[\d.]+\)$/g, '')
  return isUnknownMarker(text) || NON_RESPONSE.test(text)
}

/** Whether `code` may be a measurement, judged without the variable's other values. */
export const isPossibleMeasurement = ({ code, label }: LabelledCode): boolean =>
  !isNonResponseLabel(label) && !RESERVED_CODE.test(code) && !code.startsWith('-')

/** The labelled codes of a measurement that are not values of its scale, as 0 “no pain” is. */
function listNonMeasurements(summary: CodeSummary, labels: Map<Cell, string>): Cell[] {
  const codes = [...summary.labelledCounts.keys()].sort(compareCodes)
  const labelledCount = [...summary.labelledCounts.values()].reduce((sum, count) => sum + count, 0)
  const isMostlyMeasured = summary.unlabelledCount > labelledCount
  let { max } = summary
  return codes.filter((code) => {
    const label = labels.get(code) ?? ''
    if (isNonResponseLabel(label)) return true
    if (typeof code !== 'number' || OPEN_INTERVAL.test(label)) return false
    const isReserved = RESERVED_CODE.test(String(Math.abs(code)))
    if (code < 0)
      return code < summary.min && (summary.min >= 0 || (isReserved && code < summary.min - 1))
    if (
      code > max + 1 &&
      (isReserved || (isMostlyMeasured && code > 10 && code > MIN_DISTANCE_RATIO * max))
    )
      return true
    max = Math.max(max, code)
    return false
  })
}

/** Numbers in ascending order, then texts. */
function compareCodes(a: Cell, b: Cell): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1
  return a < b ? -1 : 1
}

interface VariableContext {
  name: string
  /** From `toDistinctLabels`. */
  labels: Map<Cell, string>
  options: ColumnOptions
  decodeCell: (cell: Cell) => Cell
}

interface CodeInterpretation {
  /** The cell that replaces a code: its label, or '' if it is missing. */
  replacements: Map<Cell, string>
  isUserMissing: CodeDeclarations['isUserMissing']
  labelledCodes: LabelledCode[]
  isCategorical: boolean
  notes: ImportNote[]
}

export function interpretCodes(summary: CodeSummary, context: VariableContext): CodeInterpretation {
  const { name, labels, options, decodeCell } = context
  const { valueLabels = true, declaredMissingCodes = true, type } = options
  const missingCounts = new Map(declaredMissingCodes ? summary.missingCounts : [])
  const counts = new Map([
    ...summary.labelledCounts,
    ...(declaredMissingCodes ? [] : summary.missingCounts),
  ])
  const isFullyLabelled = summary.unlabelledCount === 0 && summary.labelledCounts.size > 0
  if (declaredMissingCodes && !isFullyLabelled)
    for (const code of listNonMeasurements(summary, labels)) {
      missingCounts.set(code, counts.get(code) ?? 0)
      counts.delete(code)
    }

  const formatCode = (code: Cell): string => String(decodeCell(code))
  const getLabel = (code: Cell): string => labels.get(code) ?? formatCode(code)
  const describeCode = (code: Cell): string =>
    labels.has(code) ? `${formatCode(code)} = ${getLabel(code)}` : formatCode(code)
  const codes = [...counts.keys()].sort(compareCodes)
  const isCategorical = isFullyLabelled && valueLabels && type !== 'numeric' && type !== 'date'
  const replacements = new Map<Cell, string>()
  for (const code of missingCounts.keys()) replacements.set(code, '')
  // A code in `missingCodes` stays a code, so that it is cleared as in any other file.
  for (const code of isCategorical ? codes : [])
    if (!options.missingCodes?.includes(formatCode(code))) replacements.set(code, getLabel(code))

  const notes = createCountedNote(
    name,
    'files.notes.declaredMissing',
    new Map(Array.from(missingCounts, ([code, count]) => [describeCode(code), count])),
    { declaredMissingCodes: false, extremeMissingCodes: false },
  )
  const examples = formatExamples(codes.map(describeCode))
  if (isCategorical)
    notes.push(
      createColumnNote(name, 'files.notes.valueLabels', { examples }, { valueLabels: false }),
    )
  else if (!isFullyLabelled && valueLabels && codes.some((code) => labels.has(code)))
    notes.push(createColumnNote(name, 'files.notes.partlyLabelled', { examples }))
  const labelledCodes = valueLabels
    ? codes.map((code) => ({ code: formatCode(code), label: getLabel(code) }))
    : []
  const isUserMissing = declaredMissingCodes ? summary.isUserMissing : undefined
  return { replacements, isUserMissing, labelledCodes, isCategorical, notes }
}
