import { createCheckOptions } from '../checks/check-column'
import { allocateCells, getColumnCells, type Table } from '../table/table'
import type { ImportNote, ImportQuestion } from './imported'
import { planColumns } from './column-plan'
import { applyDataChecks } from './data-checks'
import { describeColumn } from './declared-columns'
import { findLongFormatOptions } from './long-format'
import { removeSummaryRows } from './summary-rows'
import { interpretColumn } from './interpret-column'
import { createColumnOptionsLookup, type ImportOptions } from './options'
import { condenseNotes, createColumnNote } from './notes'
import { extractPairPart } from './pairs'
import { isFormStatus, isRedcapExport } from './redcap'
import type { RawColumn } from './raw-cells'
import type { RawTable } from './raw-table'

/** A column of the table, and its index in the file's rows. */
export interface NamedColumn {
  name: string
  fileIndex: number
  /** Marks the record column of a REDCap export whose event and instance columns are gone. */
  isRedcapRecord?: boolean
}

export function interpretTable(
  rawTable: RawTable,
  namedColumns: NamedColumn[],
  options: ImportOptions,
): { table: Table; notes: ImportNote[]; questions: ImportQuestion[] } {
  const hasChecks = options.dataChecks !== false
  const removesSummaries = hasChecks && !options.keepSummaryRows && options.footerRows === undefined
  const notes = removesSummaries ? removeSummaryRows(rawTable, namedColumns) : []
  const longFormatOptions = hasChecks ? findLongFormatOptions(rawTable, namedColumns) : undefined
  // The names of tests and of their units resemble each other.
  const defaults = longFormatOptions?.size ? { mergeSimilarLevels: false } : {}
  const { rowCount, separatorCounts } = rawTable
  const getColumnOptions = createColumnOptionsLookup(options)
  const { columns, notes: pairNotes } = planColumns(rawTable, namedColumns, getColumnOptions)
  notes.push(...pairNotes)
  const table: Table = {
    rowCount,
    columns: [],
    cells: allocateCells(rowCount, columns.length),
  }
  const questions: ImportQuestion[] = []
  const checkOptions = createCheckOptions(
    rawTable.negativeCount / table.cells.length,
    namedColumns.length,
  )
  const isRedcap =
    hasChecks &&
    (isRedcapExport(namedColumns.map(({ name }) => name)) || namedColumns[0]?.isRedcapRecord)
  let cells: RawColumn | undefined
  columns.forEach(({ name, fileIndex, part }, index) => {
    if (!cells || part !== 1) cells = rawTable.take(fileIndex, cells)
    const context = {
      name,
      options: { ...defaults, ...longFormatOptions?.get(name), ...getColumnOptions(name) },
      separatorCounts,
      areNegativesUsual: checkOptions.areNegativesUsual,
    }
    if (isRedcap && !context.options.type && isFormStatus(name, cells)) {
      context.options.type = 'text'
      notes.push(createColumnNote(name, 'files.notes.formStatus', {}, { type: 'categorical' }))
    }
    const output = getColumnCells(table, index)
    const result = interpretColumn(
      part === undefined ? cells : extractPairPart(cells, part),
      context,
      output,
    )
    const checked = applyDataChecks(result.column, output, context.options, checkOptions)
    table.columns.push(describeColumn(checked.column, output, context.options))
    notes.push(...result.notes, ...checked.notes)
    if (longFormatOptions?.get(name)?.type && !getColumnOptions(name).type)
      notes.push(createColumnNote(name, 'checks.notes.longFormat', {}, { type: 'numeric' }))
    if (result.question) questions.push(result.question)
    questions.push(...checked.questions)
  })
  return { table, notes: condenseNotes(notes), questions }
}
