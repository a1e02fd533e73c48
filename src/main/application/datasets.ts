// Queries on stored datasets and on the table of the current import preview.
import { basename } from 'node:path'
import { formatCell, formatCellValue } from '#core/import/cell-text'
import type { ColumnProfile } from '#core/table/profile'
import { getColumnCells } from '#core/table/table'
import type { DatasetDetails, GridRow, Missingness, TableKey, TableMetadata } from '#ipc/datasets'
import { cancelAnalysesOfDeletedRuns } from './analyses'
import { getPreviewedTable, getTableMetadata } from './dataset-import'
import { clearTableCache, loadTable, pool, store } from './services'
import { clearPreparationCache, getPreparationPreview } from './preparation'

interface IndexRange {
  start: number
  count: number
}

export async function openDataset(
  id: number,
): Promise<DatasetDetails & { tableMetadata: TableMetadata }> {
  const dataset = await store.getDataset(id)
  const { path, ...origin } = dataset.origin
  return {
    ...dataset,
    origin: { ...origin, fileName: path && basename(path) },
    tableMetadata: getTableMetadata({ datasetId: id }, await loadTable(id)),
  }
}

/** Returns no rows if `key` identifies a superseded preview. */
export async function formatCellBlock(
  key: TableKey,
  rows: IndexRange,
  columns: IndexRange,
): Promise<GridRow[]> {
  if ('preparationId' in key) {
    const { rows: remaining = [], columns: all = [] } =
      getPreparationPreview(key.preparationId) ?? {}
    const shown = all.slice(columns.start, columns.start + columns.count)
    return listIndices(rows, remaining.length).map((index) => ({
      rowNumber: remaining[index] + 1,
      cells: shown.map(({ column, cells }) => formatCellValue(column, cells[remaining[index]])),
    }))
  }
  const table =
    'datasetId' in key ? await loadTable(key.datasetId) : getPreviewedTable(key.previewId)
  if (!table) return []
  const columnIndices = listIndices(columns, table.columns.length)
  return listIndices(rows, table.rowCount).map((row) => ({
    rowNumber: row + 1,
    cells: columnIndices.map((column) => formatCell(table, row, column)),
  }))
}

export async function profileDatasetColumn(
  id: number,
  columnIndex: number,
): Promise<ColumnProfile> {
  const table = await loadTable(id)
  // Avoids copying the other columns' names and levels to the worker.
  const singleColumnTable = {
    ...table,
    columns: [table.columns[columnIndex]],
    cells: getColumnCells(table, columnIndex),
  }
  return pool.getTasks().profileColumn(singleColumnTable, 0)
}

export async function computeDatasetMissingness(id: number): Promise<Missingness> {
  const table = await loadTable(id)
  // A text column may have a million levels, which are slow to copy to the worker.
  const columns = table.columns.map((column) =>
    column.type === 'text' ? { ...column, levels: [] } : column,
  )
  return pool.getTasks().computeMissingness({ ...table, columns })
}

export async function deleteDataset(id: number): Promise<void> {
  await store.deleteDataset(id)
  clearTableCache()
  clearPreparationCache()
  await cancelAnalysesOfDeletedRuns()
}

function listIndices({ start, count }: IndexRange, size: number): number[] {
  return Array.from({ length: Math.min(count, size - start) }, (_, index) => start + index)
}
