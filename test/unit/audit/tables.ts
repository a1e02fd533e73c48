import { getColumnCells, type ColumnType, type Table } from '#core/table/table'
import { readTable } from '#main/files/read/read-table'
import { getPublicFile } from '../../support/public-data'
import { createTrainingData } from '../../support/synthetic'

export function createTable(
  columns: Record<string, (number | string | null)[]>,
  types: Record<string, ColumnType> = {},
): Table {
  const { frame } = createTrainingData(
    columns,
    Object.values(columns)[0].map(() => 0),
  )
  return {
    rowCount: frame.rowCount,
    columns: frame.features.map(({ name, levels }) => ({
      name,
      type: types[name] ?? (levels ? 'categorical' : 'numeric'),
      levels: levels ?? [],
    })),
    cells: Float64Array.from(frame.columns.flatMap((values) => [...values])),
  }
}

export async function loadPublicTable(name: string) {
  return (await readTable({ path: getPublicFile(name) }, {})).table
}

/** The table's rows with missing values kept, and its last column as the outcome. */
export function toRawTrainingData(
  table: Table,
  excludedColumns: string[],
  categorical: string[] = [],
) {
  const columns = table.columns.slice(0, -1).flatMap(({ name, levels }, j) => {
    const decodeCell = (cell: number) =>
      levels[cell] ?? (categorical.includes(name) ? String(cell) : cell)
    const cells = Array.from(getColumnCells(table, j), (cell) =>
      Number.isNaN(cell) ? null : decodeCell(cell),
    )
    return excludedColumns.includes(name) ? [] : [[name, cells]]
  })
  return createTrainingData(
    Object.fromEntries(columns),
    getColumnCells(table, table.columns.length - 1),
  )
}
