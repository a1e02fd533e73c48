// The fixes of findings. Each changes `cells` in place.
import type { Column } from '../table/table'
import { createCellPredicate, type FindingDetail } from './finding'
import { roundToPrecision } from '../numerics/round-numbers'

/** Makes the numeric cells that `finding` covers missing. */
export function clearFinding(cells: Float64Array, finding: FindingDetail): void {
  const isCovered = createCellPredicate(finding, [])
  for (let row = 0; row < cells.length; row++) if (isCovered(cells[row])) cells[row] = NaN
}

/** Converts a second unit or merges levels. Returns the column with its remaining levels. */
export function applyFinding(column: Column, cells: Float64Array, finding: FindingDetail): Column {
  if (finding.kind === 'unit') {
    const isCovered = createCellPredicate(finding, [])
    for (let row = 0; row < cells.length; row++)
      if (isCovered(cells[row])) cells[row] = roundToPrecision(cells[row] * finding.factor)
  }
  if (finding.kind !== 'levels') return column
  const targets = new Map(finding.merges)
  const levels = column.levels.filter((level) => !targets.has(level))
  const indices = column.levels.map((level) => levels.indexOf(targets.get(level) ?? level))
  for (let row = 0; row < cells.length; row++) if (cells[row] >= 0) cells[row] = indices[cells[row]]
  return { ...column, levels }
}
