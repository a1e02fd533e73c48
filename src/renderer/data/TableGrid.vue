<script setup lang="ts">
import type {
  CellDoubleClickedEvent,
  CellKeyDownEvent,
  Column,
  GridApi,
  GridReadyEvent,
} from 'ag-grid-community'
import { AgGridVue } from 'ag-grid-vue3'
import { computed, nextTick, ref, watch } from 'vue'
import type { GridRow, TableMetadata } from '#ipc/datasets'
import ListPager from '../components/ListPager.vue'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import {
  createColumnDefinitions,
  createDatasource,
  GRID_MODULES,
  GRID_OPTIONS,
  PAGE_COLUMNS,
} from './grid-options'
import type { CellAddress } from './use-shown-cell'

const { tableMetadata, shownCell = undefined } = defineProps<{
  tableMetadata: TableMetadata
  shownCell?: CellAddress
}>()
const selected = defineModel<number>('column', { required: true })
/** `open` requests the selected column's details, and `edit` a correction of one cell. */
const emit = defineEmits<{
  open: []
  edit: [columnIndex: number, row: GridRow, text: string | null]
}>()

const context = { selected: (): number => selected.value }
const page = ref(1)
const firstColumnIndex = computed(() => (page.value - 1) * PAGE_COLUMNS)
const columnDefs = computed(() => createColumnDefinitions(tableMetadata, firstColumnIndex.value))
const datasource = computed(() => createDatasource(tableMetadata, firstColumnIndex.value))
const range = computed(() => ({
  first: formatNumber(firstColumnIndex.value + 1),
  last: formatNumber(Math.min(firstColumnIndex.value + PAGE_COLUMNS, tableMetadata.names.length)),
  count: formatNumber(tableMetadata.names.length),
}))
let grid: GridApi | undefined

async function scrollToSelectedColumn(): Promise<void> {
  page.value = Math.floor(selected.value / PAGE_COLUMNS) + 1
  await nextTick()
  if (grid && !grid.isDestroyed()) grid.ensureColumnVisible(String(selected.value))
}
watch([selected, () => tableMetadata], scrollToSelectedColumn, { immediate: true })

async function scrollToShownCell(): Promise<void> {
  if (!shownCell) return
  selected.value = Math.max(0, tableMetadata.names.indexOf(shownCell.columnName))
  // The selection returns through the parent, and may replace the grid with another page's.
  await nextTick()
  await scrollToSelectedColumn()
  if (!shownCell || !grid || grid.isDestroyed()) return
  grid.ensureIndexVisible(shownCell.rowIndex, 'middle')
  grid.setFocusedCell(shownCell.rowIndex, String(selected.value))
}
watch(() => shownCell, scrollToShownCell)

function onGridReady({ api }: GridReadyEvent): void {
  grid = api
  api.ensureColumnVisible(String(selected.value))
}

/** Selects the event's column. Returns false for the row number column. */
function selectColumn({ column }: { column: Pick<Column, 'getId'> }): boolean {
  const columnIndex = Number(column.getId())
  if (Number.isInteger(columnIndex)) selected.value = columnIndex
  return Number.isInteger(columnIndex)
}

function editCell(cell: CellKeyDownEvent<GridRow> | CellDoubleClickedEvent<GridRow>): void {
  if (cell.data && selectColumn(cell))
    emit('edit', Number(cell.column.getId()), cell.data, cell.value)
}

function onCellKeyDown(keyEvent: CellKeyDownEvent): void {
  if ((keyEvent.event as KeyboardEvent).key === 'F2') editCell(keyEvent)
  if ((keyEvent.event as KeyboardEvent).key === 'Enter' && selectColumn(keyEvent)) emit('open')
}
</script>

<template>
  <div class="table-grid">
    <AgGridVue
      :key="page"
      class="grid"
      :modules="GRID_MODULES"
      :grid-options="GRID_OPTIONS"
      :context
      :column-defs
      :datasource
      @grid-ready="onGridReady"
      @first-data-rendered="scrollToShownCell"
      @cell-clicked="selectColumn"
      @cell-double-clicked="editCell"
      @cell-key-down="onCellKeyDown($event as CellKeyDownEvent)"
      @column-header-clicked="selectColumn($event) && emit('open')"
    />
    <div v-if="tableMetadata.names.length > PAGE_COLUMNS" class="row">
      <span class="muted">{{ t('data.grid.columns', range) }}</span>
      <ListPager v-model="page" :total="tableMetadata.names.length" :size="PAGE_COLUMNS" />
    </div>
  </div>
</template>

<style scoped>
.table-grid {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 6px;
  min-height: 180px;
}
.grid {
  flex: 1;
  height: 0;
}
.grid :deep(.numeric) {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.grid :deep(.ag-header-cell-text) {
  flex: 1;
}
/* The grid mounts its headers apart from their own scoped styles. */
.grid :deep(.column-header > *) {
  display: block;
  overflow: hidden;
  font-weight: 600;
  line-height: 17px;
  text-overflow: ellipsis;
}
.grid :deep(.column-header > .muted) {
  font-size: 11px;
  font-weight: 400;
}
.grid :deep(.ag-header-cell) {
  cursor: pointer;
}
.grid :deep(.ag-header-cell:has(.selected)) {
  background: var(--accent-fill);
  box-shadow: inset 0 -2px var(--accent);
}
.grid :deep(.ag-row-focus) {
  background: var(--accent-fill);
}
.grid :deep(.ag-cell.muted) {
  color: var(--text-muted);
}
.grid :deep(.missing) {
  background: color-mix(in srgb, var(--warning) 8%, transparent);
  color: var(--text-muted);
  font-size: 11px;
}
</style>
