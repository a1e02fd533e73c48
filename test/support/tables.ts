import { parseStudy } from '#core/spec/study'
import type { TrainingData } from '#core/table/frame'
import { allocateCells, type Table } from '#core/table/table'

type Cells = ArrayLike<number | string | null>

/** A table from plain columns. A column of strings is categorical; null is missing. */
export function createTable(inputColumns: Record<string, Cells>): Table {
  const entries = Object.entries(inputColumns).map(([name, cells]) => ({
    name,
    cells: Array.from(cells),
  }))
  const rowCount = entries[0].cells.length
  const table: Table = { rowCount, columns: [], cells: allocateCells(rowCount, entries.length) }
  entries.forEach(({ name, cells }, index) => {
    const levels = [...new Set(cells.filter((cell) => typeof cell === 'string'))].sort()
    table.columns.push({ name, type: levels.length > 0 ? 'categorical' : 'numeric', levels })
    const values = cells.map((cell) =>
      typeof cell === 'string' ? levels.indexOf(cell) : (cell ?? NaN),
    )
    table.cells.set(values, index * rowCount)
  })
  return table
}

/** Synthetic rows as plain columns, with their class in `y`. */
export function toColumns({
  frame,
  outcome,
}: TrainingData): Record<string, (number | string | null)[]> {
  const columns = frame.features.map(({ name, levels }, index) => [
    name,
    Array.from(frame.columns[index], (value) => (levels ? levels[value] : value)),
  ])
  return { ...Object.fromEntries(columns), y: Array.from(outcome) }
}

/** To save time, cross-validation runs once unless `validation` has the key `repeats`. */
export function createStudy(settings: object = {}) {
  const study = parseStudy({ outcome: 'y', ...settings })
  if (study.validation.method === 'cv') study.validation = { repeats: 1, ...study.validation }
  return study
}
