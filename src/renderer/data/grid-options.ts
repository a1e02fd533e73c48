// How AG Grid shows a table whose cells stay in main and are fetched as they scroll into view.
import {
  CellStyleModule,
  type ColDef,
  type GridOptions,
  type IDatasource,
  InfiniteRowModelModule,
  LocaleModule,
  ScrollApiModule,
  themeQuartz,
  TooltipModule,
} from 'ag-grid-community'
import { roundLongDecimal } from '#core/import/cell-text'
import { Labeller } from '#core/model/labeller'
import { MAX_BLOCK_SIZE, type GridRow, type TableMetadata } from '#ipc/datasets'
import { invokeChannel } from '../base/bridge'
import { measureTextWidth } from '../charts/text'
import { showFailure } from '../components/notify'
import { t } from '../base/i18n'
import ColumnHeader from './ColumnHeader.vue'

/** The grid builds an object for every column, so a wide table is shown a page at a time. */
export const PAGE_COLUMNS = MAX_BLOCK_SIZE
const BLOCK_ROWS = 60
const MIN_COLUMN_WIDTHS = { numeric: 96, categorical: 112, date: 112, text: 140 }
const MAX_COLUMN_WIDTH = 260

export const GRID_MODULES = [
  InfiniteRowModelModule,
  CellStyleModule,
  LocaleModule,
  ScrollApiModule,
  TooltipModule,
]

export const GRID_OPTIONS: GridOptions<GridRow> = {
  theme: themeQuartz.withParams({
    accentColor: 'var(--accent)',
    backgroundColor: 'var(--surface)',
    foregroundColor: 'var(--text)',
    borderColor: 'var(--line)',
    chromeBackgroundColor: 'var(--fill)',
    browserColorScheme: 'inherit',
    fontFamily: 'inherit',
    fontSize: 13,
    headerFontSize: 12,
    cellHorizontalPadding: 10,
    wrapperBorderRadius: 'var(--radius)',
  }),
  rowModelType: 'infinite',
  cacheBlockSize: BLOCK_ROWS,
  maxBlocksInCache: 20,
  // Debounced, because dragging the scroll bar passes thousands of blocks.
  blockLoadDebounceMillis: 30,
  rowHeight: 24,
  headerHeight: 44,
  animateRows: false,
  enableCellTextSelection: true,
  ensureDomOrder: true,
  enableBrowserTooltips: true,
  suppressMovableColumns: true,
  defaultColDef: { sortable: false },
  // Arrow keys move between cells; Tab leaves the grid.
  tabToNextCell: () => false,
  tabToNextHeader: () => false,
}

export function createDatasource(
  { key, rowCount }: TableMetadata,
  firstColumnIndex: number,
): IDatasource {
  return {
    rowCount,
    getRows({ startRow, endRow, successCallback, failCallback }) {
      const rows = { start: startRow, count: endRow - startRow }
      invokeChannel('datasets.getCells', {
        key,
        rows,
        columns: { start: firstColumnIndex, count: PAGE_COLUMNS },
      }).then(
        (cells) => successCallback(cells, rowCount),
        (error) => {
          failCallback()
          showFailure(error)
        },
      )
    },
  }
}

/** Row numbers, then the page's columns, each with its index in the table as its id. */
export function createColumnDefinitions(
  tableMetadata: TableMetadata,
  firstColumnIndex: number,
): ColDef<GridRow>[] {
  const missing = t('data.grid.missing')
  const labeller = new Labeller(tableMetadata.labels)
  const columns = tableMetadata.names
    .slice(firstColumnIndex, firstColumnIndex + PAGE_COLUMNS)
    .map((name, index) => {
      const type = tableMetadata.types[firstColumnIndex + index]
      const headerName = labeller.formatColumn(name)
      const rawName = labeller.getLabels(name)?.label && name
      const formatCell = (text: string): string => {
        const label = labeller.formatLevel(name, text)
        if (label !== text) return `${text} · ${label}`
        return type === 'numeric' ? roundLongDecimal(text) : text
      }
      const column: ColDef<GridRow> = {
        colId: String(firstColumnIndex + index),
        headerName,
        headerTooltip: rawName ? `${headerName}\n${rawName}` : headerName,
        headerComponentParams: {
          innerHeaderComponent: ColumnHeader,
          rawName,
          type,
          columnIndex: firstColumnIndex + index,
        },
        headerClass: type,
        initialWidth: Math.min(
          MAX_COLUMN_WIDTH,
          Math.max(MIN_COLUMN_WIDTHS[type], measureTextWidth(headerName) + 30),
        ),
        valueGetter: ({ data }) => data?.cells[index],
        valueFormatter: ({ value }) => (value === null ? missing : formatCell(value ?? '')),
        tooltipValueGetter: ({ value }) => (value?.length > 10 ? value : undefined),
        cellClass: type,
        cellClassRules: { missing: ({ value }) => value === null },
      }
      return column
    })
  const rowNumberColumn: ColDef<GridRow> = {
    colId: 'row',
    headerName: t('data.grid.row'),
    pinned: 'left',
    width: 32 + 8 * Math.max(3, String(tableMetadata.rowCount).length),
    resizable: false,
    valueGetter: ({ data }) => data?.rowNumber,
    headerClass: 'numeric',
    cellClass: ['numeric', 'muted'],
  }
  return [rowNumberColumn, ...columns]
}
