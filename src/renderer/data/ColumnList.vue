<script setup lang="ts">
import { Search } from '@element-plus/icons-vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { TableMetadata } from '#ipc/datasets'
import ListPager from '../components/ListPager.vue'
import { findColumnMatches } from '../components/search'
import { formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { formatColumnChoice } from '../base/labels'

const PAGE_SIZE = 100

const { tableMetadata, missingCounts } = defineProps<{
  tableMetadata: TableMetadata
  missingCounts?: Int32Array
}>()
const column = defineModel<number>('column', { required: true })

const list = useTemplateRef('list')
const search = ref('')
const page = ref(1)
const matches = computed(() => findColumnMatches(tableMetadata.names, search.value))
const visibleIndices = computed(() =>
  matches.value.slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE),
)

async function scrollToSelectedColumn(): Promise<void> {
  page.value = Math.floor(Math.max(0, matches.value.indexOf(column.value)) / PAGE_SIZE) + 1
  await nextTick()
  list.value?.querySelector(':checked')?.parentElement?.scrollIntoView({ block: 'nearest' })
}
watch([column, matches], scrollToSelectedColumn, { immediate: true })
</script>

<template>
  <div class="column-list">
    <el-input
      v-model="search"
      clearable
      :prefix-icon="Search"
      :placeholder="t('data.profile.search')"
      :aria-label="t('data.profile.search')"
    />
    <div ref="list" class="list" role="radiogroup" :aria-label="t('data.tabs.columns')">
      <label v-for="index in visibleIndices" :key="index">
        <input v-model="column" type="radio" name="column" :value="index" />
        <span class="name">{{ formatColumnChoice(tableMetadata.names[index]) }}</span>
        <small v-if="missingCounts?.[index]" class="missing">
          {{
            t('data.profile.missingShare', {
              share: formatPercent(missingCounts[index] / tableMetadata.rowCount, 0),
            })
          }}
        </small>
        <small class="muted">{{ t(`data.types.${tableMetadata.types[index]}`) }}</small>
      </label>
      <p v-if="matches.length === 0" class="muted">{{ t('data.profile.noMatch') }}</p>
    </div>
    <ListPager v-model="page" :total="matches.length" :size="PAGE_SIZE" :pager-count="5" />
  </div>
</template>

<style scoped>
.column-list {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 8px;
  width: 330px;
}
.list {
  flex: 1;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
label,
.list p {
  position: relative;
  display: flex;
  align-items: baseline;
  gap: 8px;
  padding: 4px 10px;
}
label:hover {
  background: var(--fill);
}
label:has(:checked) {
  background: var(--accent-fill);
  box-shadow: inset 2px 0 var(--accent);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
.name {
  flex: 1;
  overflow-wrap: anywhere;
}
.missing {
  color: var(--warning);
}
</style>
