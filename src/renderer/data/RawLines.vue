<script setup lang="ts">
import { computed } from 'vue'
import type { Preview } from '#core/import/imported'
import { t } from '../base/i18n'

const { lines, settings } = defineProps<Pick<Preview, 'lines' | 'settings'>>()
defineEmits<{ start: [line: number] }>()

const header = computed(() =>
  lines
    .filter(({ line, cells }) => line >= settings.headerRow && cells.some((cell) => cell.trim()))
    .slice(0, settings.headerRows),
)
</script>

<template>
  <p class="muted">{{ t('data.preview.writtenHint') }}</p>
  <div class="lines">
    <table :aria-label="t('data.preview.asWritten')">
      <tr
        v-for="row in lines"
        :key="row.line"
        :class="{ names: header.includes(row), muted: row.line < settings.headerRow }"
      >
        <th scope="row">
          <el-button
            link
            type="primary"
            :aria-label="t('data.preview.startHere', { line: row.line })"
            @click="$emit('start', row.line)"
          >
            {{ row.line }}
          </el-button>
        </th>
        <td v-for="(cell, index) in row.cells" :key="index">{{ cell.slice(0, 200) }}</td>
      </tr>
    </table>
  </div>
</template>

<style scoped>
.lines {
  flex: 1 1 0;
  min-height: 150px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
table {
  border-collapse: collapse;
}
th,
td {
  padding: 2px 10px;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  white-space: pre;
}
.names {
  background: var(--accent-fill);
  font-weight: 600;
}
</style>
