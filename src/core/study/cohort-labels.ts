// A table's labels as a cohort keeps them, with the levels that exports must not describe marked.
import { gather } from '../numerics/vectors'
import { findConventionalEvent } from '../outcomes/classification/outcome-column'
import { StudyColumns } from '../spec/columns'
import { listColumnLabels, type ColumnLabels, type LevelLabel } from '../table/labels'
import { MIN_CELL_PATIENTS, countCellPatients } from '../table/small-cells'
import type { ColumnCells, Table } from '../table/table'

interface AnalysedPatients {
  /** Indices in the table. */
  rows: Int32Array
  patients: Int32Array
}

/** The levels of `outcome` are never rare, since the results name all of them. */
export function listCohortLabels(
  table: Table,
  outcome: string,
  { rows, patients }: AnalysedPatients,
): ColumnLabels[] {
  let columns: StudyColumns | undefined
  return listColumnLabels(table).map((entry) => {
    if (!entry.levels || entry.name === outcome) return entry
    columns ??= new StudyColumns(table)
    const { column, cells } = columns.get(entry.name, 'labels')
    const levels = markRareLevels(entry.levels, { column, cells: gather(cells, rows) }, patients)
    return { ...entry, levels }
  })
}

/** A numeric code is not exempt, as it is in a model's levels: its label is what identifies. */
export function markRareLevels(
  levels: LevelLabel[],
  { column, cells }: ColumnCells,
  patients: Int32Array,
): LevelLabel[] {
  const names = levels.map(({ level }) => level)
  if (findConventionalEvent(names) !== undefined) return levels
  const indexByName = new Map(names.map((name, index) => [name, index]))
  const codes = cells.map(
    (cell) => indexByName.get(column.type === 'numeric' ? String(cell) : column.levels[cell]) ?? -1,
  )
  const patientCounts = countCellPatients(codes, levels.length, patients)
  return levels.map((level, index) =>
    patientCounts[index] < MIN_CELL_PATIENTS ? { ...level, isRare: true } : level,
  )
}
