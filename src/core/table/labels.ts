// The display labels of columns and levels, as plain data for schemas, results and models.
import { z } from 'zod'
import { getColumnCells, type Column, type Table, type ColumnCells } from './table'

const levelLabelSchema = z.object({
  level: z.string(),
  label: z.string(),
  /** Another level of the column has this text as its label or name. */
  isAmbiguous: z.boolean().optional(),
  /** Too few patients have the level for an export to describe it. */
  isRare: z.boolean().optional(),
})
export type LevelLabel = z.infer<typeof levelLabelSchema>

/** Lists instead of records, because a name may be any text, `__proto__` included. */
export const columnLabelsSchema = z.object({
  name: z.string(),
  label: z.string().optional(),
  /** An empty unit overrides one in the name. */
  unit: z.string().optional(),
  /** Another column has this text as its label or name. */
  isAmbiguous: z.boolean().optional(),
  /** The labelled levels that occur, in the column's order. */
  levels: z.array(levelLabelSchema).optional(),
  /** The column is numeric, and `levels` has all of its values. */
  isCoded: z.boolean().optional(),
})
export type ColumnLabels = z.infer<typeof columnLabelsSchema>

/** Has an entry only for a column with a label, a unit or level labels. */
export function listColumnLabels(table: Table): ColumnLabels[] {
  return collectLabels(table.columns, (index) => getColumnCells(table, index))
}

export function collectLabels(
  columns: Column[],
  getCells: (index: number) => Float64Array,
): ColumnLabels[] {
  if (!columns.some(hasLabels)) return []
  const repeatedTexts = findRepeatedTexts(columns.map(({ name, label }) => label || name))
  return columns.flatMap((column, index) => {
    if (!hasLabels(column)) return []
    const { name, label, unit } = column
    return {
      name,
      ...(label && label !== name && { label }),
      ...(unit !== undefined && { unit }),
      ...(label && label !== name && repeatedTexts.has(label) && { isAmbiguous: true }),
      ...listLevelLabels({ column, cells: getCells(index) }),
    }
  })
}

/** For spreading into a stored object, which has no `labels` key if there are none. */
export function toLabelsField(labels: ColumnLabels[] = []): { labels?: ColumnLabels[] } {
  return labels.length > 0 ? { labels } : {}
}

export function findColumnLabels(
  labels: readonly ColumnLabels[] | undefined,
  name: string,
): ColumnLabels | undefined {
  return labels?.find((entry) => entry.name === name)
}

function hasLabels({ label, unit, levelLabels }: Column): boolean {
  return Boolean(label || levelLabels) || unit !== undefined
}

export function listLevelLabels({
  column,
  cells,
}: ColumnCells): Pick<ColumnLabels, 'levels' | 'isCoded'> {
  const { type, levels: storedLevels, levelLabels } = column
  if (!levelLabels) return {}
  const labelByLevel = new Map(Object.entries(levelLabels).filter(([, label]) => label))
  const allLevels =
    type === 'numeric'
      ? Array.from(Float64Array.from(new Set(cells)).sort(), String).filter(
          (text) => text !== 'NaN',
        )
      : storedLevels
  const repeatedTexts = findRepeatedTexts(
    allLevels.map((level) => labelByLevel.get(level) ?? level),
  )
  const levels = allLevels.flatMap((level) => {
    const label = labelByLevel.get(level)
    if (label === undefined) return []
    return { level, label, ...(repeatedTexts.has(label) && { isAmbiguous: true }) }
  })
  if (levels.length === 0) return {}
  const isCoded = type === 'numeric' && levels.length === allLevels.length
  return { levels, ...(isCoded && { isCoded }) }
}

function findRepeatedTexts(texts: readonly string[]): Set<string> {
  const seen = new Set<string>()
  return new Set(texts.filter((text) => seen.has(text) || !seen.add(text)))
}
