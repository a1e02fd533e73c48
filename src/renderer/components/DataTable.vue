<script setup lang="ts" generic="Row">
import { Download } from '@element-plus/icons-vue'
import { computed, ref, watch } from 'vue'
import { invokeChannel } from '../base/bridge'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { getCellText, type Column, toCsvRows, type Sort, sortRows } from './columns'
import EmptyState from './EmptyState.vue'
import ListPager from './ListPager.vue'
import { usePrinting } from './medium'
import { showSaved } from './notify'
import SortButton from './SortButton.vue'

const {
  name,
  columns,
  rows,
  pageSize = 25,
  sortBy,
} = defineProps<{
  /** Names the table for screen readers, and its CSV file. */
  name: string
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  pageSize?: number
  sortBy?: Sort
  highlight?: (row: Row) => boolean
  emptyText?: string
  /** For a list of things to open rather than of results. */
  noExport?: boolean
}>()
/** A slot for each column's cells, by its key, and `exports` for further export buttons. */
defineSlots<Record<string, (props: { row: Row }) => unknown>>()

const printing = usePrinting()
const sort = ref(sortBy)
const page = ref(1)

const sorted = computed(() => {
  const value = columns.find(({ key }) => key === sort.value?.key)?.value
  return value && sort.value ? sortRows(rows, value, sort.value.descending) : rows
})
const visibleRows = computed(() =>
  printing ? sorted.value : sorted.value.slice((page.value - 1) * pageSize, page.value * pageSize),
)
watch([sort, () => rows.length], () => (page.value = 1))

function getSortOrder({ key }: Column<Row>): 'ascending' | 'descending' | undefined {
  if (sort.value?.key !== key) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}

/** Numbers start from the largest; a third click restores the original order. */
function cycleSort({ key, numeric = false }: Column<Row>): void {
  if (sort.value?.key !== key) sort.value = { key, descending: numeric }
  else sort.value = sort.value.descending === numeric ? { key, descending: !numeric } : undefined
}

/** Inserts non-breaking characters so that a line can break only before the interval. */
function withNonBreakingSpaces(text: string): string {
  return text.replace(/ (?!\()/g, '\u00a0').replace('～', '\u2060～\u2060')
}

async function exportCsv(): Promise<void> {
  showSaved(await invokeChannel('exports.csv', { name, rows: toCsvRows(columns, sorted.value) }))
}
</script>

<template>
  <EmptyState v-if="rows.length === 0" :text="emptyText ?? t('shell.empty')" />
  <div v-else class="data-table" :class="{ printing }">
    <div class="scroller" tabindex="0" role="group" :aria-label="name">
      <table :aria-label="name">
        <thead>
          <tr>
            <th
              v-for="column in columns"
              :key="column.key"
              scope="col"
              :class="{ numeric: column.numeric, short: column.label.length <= 8 }"
              :aria-sort="getSortOrder(column)"
            >
              <SortButton
                v-if="column.value && !printing"
                :label="column.label"
                :help="column.help"
                :order="getSortOrder(column)"
                @sort="cycleSort(column)"
              />
              <template v-else>{{ column.label }}</template>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="(row, index) in visibleRows"
            :key="index"
            :class="{ highlighted: highlight?.(row) }"
          >
            <td v-for="column in columns" :key="column.key" :class="{ numeric: column.numeric }">
              <slot :name="column.key" :row="row">
                <template v-if="column.numeric">{{
                  withNonBreakingSpaces(getCellText(column, row))
                }}</template>
                <template v-else>{{ getCellText(column, row) }}</template>
              </slot>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="!printing && (!noExport || rows.length > pageSize)" class="row tools">
      <template v-if="rows.length > pageSize">
        <ListPager v-model="page" :total="rows.length" :size="pageSize" />
        <span class="muted">{{ t('shell.rowCount', { count: formatNumber(rows.length) }) }}</span>
      </template>
      <el-button
        v-if="!noExport"
        class="export"
        text
        size="small"
        :icon="Download"
        :aria-label="t('shell.exportCsvNamed', { name })"
        @click="exportCsv"
      >
        {{ t('shell.exportCsv') }}
      </el-button>
      <slot name="exports" :row="rows[0]" />
    </div>
  </div>
</template>

<style scoped>
.data-table {
  min-width: 0;
}
.scroller {
  overflow-x: auto;
}
table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 5px 10px;
  border-bottom: 1px solid var(--line);
  text-align: left;
}
th {
  border-bottom-color: var(--line-strong);
  color: var(--text-muted);
  font-size: 12px;
  font-weight: 600;
  vertical-align: bottom;
}
/* Chinese would break between any two characters of a term. */
th.short {
  word-break: keep-all;
}
td:not(.numeric) {
  min-width: 7em;
  overflow-wrap: anywhere;
}
.numeric {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
tbody tr:hover {
  background: var(--fill);
}
tbody tr.highlighted {
  background: var(--accent-fill);
}
.tools {
  margin-top: 6px;
}
.export {
  margin-left: auto;
}
.printing .scroller {
  overflow: visible;
}
.printing :is(th, td) {
  padding: 3px 6px;
  font-size: 10.5px;
}
.printing th {
  overflow-wrap: anywhere;
}
.printing tr {
  break-inside: avoid;
}
</style>
