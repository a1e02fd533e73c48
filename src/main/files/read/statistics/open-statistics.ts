// An SPSS or Stata file as a grid. A first pass validates the rows and finds the observed codes.
import { createMessage } from '#core/base/messages'
import { nameColumns } from '#core/import/column-names'
import { formatDateText } from '#core/import/date-text'
import type { DeclaredColumn } from '#core/import/declared-columns'
import { checkUnpackedSize } from '#core/import/limits'
import { condenseNotes } from '#core/import/notes'
import { createColumnOptionsLookup, type ImportOptions } from '#core/import/options'
import type { Cell } from '#core/import/raw-cells'
import { getCellText, type Row } from '#core/import/rows'
import { CodeSummary, interpretCodes, toDistinctLabels } from '#core/import/value-labels'
import type { OpenSource } from '../open-source'
import { parseSpss } from './spss'
import { parseStata } from './stata'
import type { StatisticsFile, Variable } from './statistics-file'
import { chooseEncoding, createTextDecoder, isAscii } from './text-decoder'

const PARSERS = { spss: parseSpss, stata: parseStata }
/** A longer value label counts towards the size limit once for each cell. */
const MAX_UNCOUNTED_LABEL_BYTES = 255
const MAX_ENCODING_SAMPLES = 2000
/** Days since 1970-01-01 of the years 1 and 10000. */
const [MIN_EPOCH_DAYS, MAX_EPOCH_DAYS] = [-719_162, 2_932_896]

function scanFile(
  { variables, readRows }: StatisticsFile,
  maxRowCount: number,
): { summaries: CodeSummary[]; samples: string[]; rowCount: number } {
  const samples = new Set<string>()
  let textBytes = 0
  const addText = (text: string): void => {
    // Many cells can refer to one long string.
    checkUnpackedSize((textBytes += text.length))
    if (samples.size < MAX_ENCODING_SAMPLES && !isAscii(text)) samples.add(text)
  }
  for (const { name, label } of variables) [name, label].forEach(addText)
  for (const labels of new Set(variables.map(({ valueLabels }) => valueLabels)))
    labels?.forEach(addText)

  const summaries = variables.map((variable) => new CodeSummary(variable))
  let rowCount = 0
  for (const cells of readRows()) {
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]
      if (typeof cell === 'string') addText(cell)
      summaries[index].add(cell)
    }
    if (++rowCount === maxRowCount) break
  }
  summaries.forEach(({ labelledCounts }, index) => {
    for (const [code, count] of labelledCounts) {
      const { length } = variables[index].valueLabels?.get(code) ?? ''
      if (length > MAX_UNCOUNTED_LABEL_BYTES) checkUnpackedSize((textBytes += count * length))
    }
  })
  return { summaries, samples: [...samples], rowCount }
}

function formatDateCell(value: number, toEpochDays: NonNullable<Variable['toEpochDays']>): string {
  const days = toEpochDays(value)
  // A bare number would be read as an Excel date; this text is reported as unreadable.
  return days >= MIN_EPOCH_DAYS && days < MAX_EPOCH_DAYS ? formatDateText(days) : `#${value}`
}

/** With `maxRowCount`, only that many rows are read and validated. */
export function openStatisticsFile(
  format: keyof typeof PARSERS,
  bytes: Buffer,
  options: ImportOptions,
  maxRowCount = Infinity,
): OpenSource {
  const file = PARSERS[format](bytes)
  const { variables } = file
  const { summaries, samples, rowCount } = scanFile(file, maxRowCount)
  const encoding = chooseEncoding(samples, file.declaredEncoding, options.encoding)
  const decodeText = createTextDecoder(encoding)
  const decodeCell = (cell: Cell): Cell => (typeof cell === 'string' ? decodeText(cell) : cell)
  const decodeLabel = (text: string): string => getCellText(decodeText(text))

  const labelSets = new Map(
    Array.from(new Set(variables.map(({ valueLabels }) => valueLabels)), (labels) => [
      labels,
      toDistinctLabels(labels ?? new Map(), decodeCell),
    ]),
  )
  const names = variables.map(({ name }) => decodeLabel(name))
  const { namedColumns, notes: nameNotes } = nameColumns(names, () => true)
  const getColumnOptions = createColumnOptionsLookup(options)
  const interpretations = namedColumns.map(({ name }, index) =>
    interpretCodes(summaries[index], {
      name,
      labels: labelSets.get(variables[index].valueLabels) ?? new Map(),
      options: getColumnOptions(name),
      decodeCell,
    }),
  )
  const columns = variables.map(({ label, unit, isOrdinal }, index): DeclaredColumn => {
    const { labelledCodes, isCategorical } = interpretations[index]
    const { name } = namedColumns[index]
    return { name, label: decodeLabel(label), unit, isOrdinal, labelledCodes, isCategorical }
  })

  function convertCell(cell: Cell, index: number): Cell {
    const { replacements, isUserMissing } = interpretations[index]
    if (cell === '' || isUserMissing?.(cell)) return ''
    const replacement = replacements.size > 0 ? replacements.get(cell) : undefined
    if (replacement !== undefined) return replacement
    if (typeof cell === 'string') return decodeText(cell)
    const { toEpochDays } = variables[index]
    return toEpochDays ? formatDateCell(cell, toEpochDays) : cell
  }
  function* generateRows(): Generator<Row> {
    let line = 0
    for (const cells of file.readRows()) {
      yield { line: ++line, cells: cells.map(convertCell) }
      if (line === rowCount) return
    }
  }

  const notes = [...nameNotes, ...condenseNotes(interpretations.flatMap((entry) => entry.notes))]
  if (!options.encoding && samples.length > 0 && encoding !== 'utf-8')
    notes.unshift(createMessage('files.notes.encoding', { encoding }))
  return {
    grid: { rows: generateRows, width: columns.length, columns },
    settings: { sheets: [], encoding, format },
    notes,
    questions: [],
    isComplete: rowCount < maxRowCount,
  }
}
