<script setup lang="ts">
import { computed } from 'vue'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import DataTable from '../components/DataTable.vue'
import { showFailure, showSaved } from '../components/notify'
import type { TableBlock } from './blocks'
import CellView from './CellView.vue'
import FootNotes from './FootNotes.vue'
import { toTextTable } from './text-table'

const { block } = defineProps<{ block: TableBlock }>()
const richColumns = computed(() => block.columns.filter(({ cell }) => cell))

const EXPORTS = {
  xlsx: () => invokeChannel('exports.xlsx', { name: block.title, tables: [toTextTable(block)] }),
  async docx() {
    const { writeWordFile } = await import('./word/write-word')
    const content = await writeWordFile({ title: '', footer: '', blocks: [block] }, 'A4')
    return invokeChannel('exports.docx', { name: block.title, content })
  },
}
</script>

<template>
  <div :class="['table-block', block.style]" :style="{ '--columns': block.columns.length }">
    <DataTable
      :name="block.name ?? block.title"
      :columns="block.columns"
      :rows="block.rows"
      :highlight="block.highlight"
      :page-size="block.pageSize"
    >
      <template v-for="column in richColumns" :key="column.key" #[column.key]="{ row }">
        <span><CellView :cell="column.cell?.(row)" /></span>
      </template>
      <template #exports>
        <el-button
          v-for="(save, format) in EXPORTS"
          :key="format"
          text
          size="small"
          :aria-label="t(`exports.table.${format}Named`, { name: block.name ?? block.title })"
          @click="save().then(showSaved, showFailure)"
        >
          {{ t(`exports.table.${format}`) }}
        </el-button>
      </template>
    </DataTable>
    <FootNotes v-if="block.footnotes" :notes="block.footnotes" />
  </div>
</template>

<style scoped>
.tools > .el-button {
  margin-left: -6px;
}
</style>
