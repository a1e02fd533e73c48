<script setup lang="ts">
import { computed, ref } from 'vue'
import type { AffectedCells } from '#core/import/imported'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'

const COLLAPSED_ROW_COUNT = 6

const { cells } = defineProps<{ cells: AffectedCells }>()
defineEmits<{ show: [rowIndex: number] }>()

const isExpanded = ref(false)
const rows = computed(() => cells.rows.slice(0, isExpanded.value ? undefined : COLLAPSED_ROW_COUNT))
const moreLabel = computed(() =>
  t('checks.rows.more', { count: formatNumber(cells.count - rows.value.length) }),
)
</script>

<template>
  <span class="row-links">
    <span class="muted">{{ t('checks.rows.label') }}</span>
    <el-button
      v-for="row in rows"
      :key="row"
      link
      type="primary"
      :aria-label="t('checks.rows.show', { row: row + 1 })"
      @click="$emit('show', row)"
    >
      {{ row + 1 }}
    </el-button>
    <el-button
      v-if="rows.length < cells.rows.length"
      link
      type="primary"
      @click="isExpanded = true"
    >
      {{ moreLabel }}
    </el-button>
    <span v-else-if="rows.length < cells.count" class="muted">{{ moreLabel }}</span>
  </span>
</template>

<style scoped>
.row-links {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 4px;
  font-variant-numeric: tabular-nums;
}
.row-links .el-button {
  min-width: 24px;
  min-height: 24px;
  margin: 0;
  color: var(--text);
  text-decoration: underline;
}
</style>
