// Reorders a column's levels for a study. The stored table keeps its own order, which its hash covers.
import { getColumnSettings } from '../preprocess/spec'
import { orderLevels } from '../scales/level-order'
import type { ColumnCells } from '../table/table'
import type { Study } from './study'

/** Levels follow the `order` that `study` gives the column, then its own, then their scale. */
export function withLevelOrder(source: ColumnCells, study?: Study): ColumnCells {
  const { column, cells } = source
  if (column.levels.length < 2) return source
  const statedOrder =
    (study && getColumnSettings(study.preprocess, column.name).order) ?? column.order
  const levels = orderLevels(column.levels, statedOrder)
  if (levels.every((level, code) => level === column.levels[code])) return source
  const codeByLevel = new Map(levels.map((level, code) => [level, code]))
  const codes = column.levels.map((level) => codeByLevel.get(level))
  return { column: { ...column, levels }, cells: cells.map((code) => codes[code] ?? NaN) }
}
