// The analysis table: the rows and columns that remain after preparation, with a record of how.
import { UserError, type Message } from '../base/messages'
import { checkTableSize } from '../import/limits'
import { allocateCells, type Column, type Table } from '../table/table'
import { applySteps, withStepNumber, type AppliedStep } from './apply-steps'
import type { Step } from './spec'
import type { Exclusion, OtherTables } from './steps/step'
import type { WorkingTable } from './working-table'

export interface PreparedTable extends Table {
  /** Absent where there are no steps. */
  preparation?: {
    /** The dataset's rows, with any appended ones. */
    sourceRowCount: number
    /** Each row's index among those. */
    sourceRows: Int32Array
    applied: AppliedStep[]
  }
}

export function prepareTable(
  dataset: Table,
  steps: readonly Step[] = [],
  otherTables: OtherTables = new Map(),
): PreparedTable {
  if (steps.length === 0) return dataset
  const { table, applied, error } = applySteps(dataset, steps, otherTables)
  if (error) throw new UserError(error.code, error.values)
  const preparation = { sourceRowCount: table.rowCount, sourceRows: table.rows, applied }
  return { ...compactTable(table), preparation }
}

function compactTable({ rows, columns }: WorkingTable): Table {
  const rowCount = rows.length
  checkTableSize(rowCount, columns.length)
  const cells = allocateCells(rowCount, columns.length)
  const compacted = columns.map(({ column, cells: source }, index) => {
    const target = cells.subarray(index * rowCount, (index + 1) * rowCount)
    if (source.length === rowCount) target.set(source)
    else for (let row = 0; row < rowCount; row++) target[row] = source[rows[row]]
    return dropUnusedLevels(column, target)
  })
  return { rowCount, columns: compacted, cells }
}

/** Renumbers `codes` in place. */
function dropUnusedLevels(column: Column, codes: Float64Array): Column {
  if (column.levels.length === 0) return column
  const isUsed = new Uint8Array(column.levels.length)
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) isUsed[codes[row]] = 1
  if (!isUsed.includes(0)) return column
  const levels: string[] = []
  const newCodes = column.levels.map((level, code) => (isUsed[code] ? levels.push(level) - 1 : NaN))
  for (let row = 0; row < codes.length; row++) codes[row] = newCodes[codes[row]] ?? NaN
  return { ...column, levels }
}

/** The dataset's row indices for `rows` of the prepared table. */
export function toSourceRows({ preparation }: PreparedTable, rows: Int32Array): Int32Array {
  return preparation ? rows.map((row) => preparation.sourceRows[row]) : rows
}

/** The start of a flow chart: the dataset's rows, and those that each step removed. */
export function countPreparedRows({ rowCount, preparation }: PreparedTable): {
  inTable: number
  exclusions?: Exclusion[]
} {
  if (!preparation) return { inTable: rowCount }
  const exclusions = preparation.applied.flatMap((applied) => applied.exclusions)
  return { inTable: preparation.sourceRowCount, exclusions }
}

export function listPreparationNotes({ preparation }: PreparedTable): Message[] {
  return (preparation?.applied ?? []).flatMap(({ notes }, index) =>
    notes.map((note) => withStepNumber(note, index)),
  )
}

/** Unlike a note on how cells were read, it quotes no patient's value, and so may enter a report. */
export function isReportableNote({ code }: Message): boolean {
  return code.startsWith('prepare.notes.')
}
