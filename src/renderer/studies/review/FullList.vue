<script setup lang="ts">
// Shows every item. A long list scrolls and can be searched; only its visible chunks are laid out.
import { computed, ref } from 'vue'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'

const MAX_ITEMS_WITHOUT_SEARCH = 60
const CHUNK_SIZE = 200

const { items, multiline } = defineProps<{ items: string[]; label: string; multiline?: boolean }>()

const query = ref('')
const isLong = computed(() => items.length > MAX_ITEMS_WITHOUT_SEARCH)
const matches = computed(() => {
  const text = isLong.value ? query.value.trim().toLowerCase() : ''
  return text ? items.filter((item) => item.toLowerCase().includes(text)) : items
})
const chunks = computed(() =>
  Array.from({ length: Math.ceil(matches.value.length / CHUNK_SIZE) }, (_, index) =>
    matches.value
      .slice(index * CHUNK_SIZE, (index + 1) * CHUNK_SIZE)
      .join(multiline ? '\n' : '\u00a0· '),
  ),
)
</script>

<template>
  <div class="list">
    <el-input
      v-if="isLong"
      v-model="query"
      size="small"
      clearable
      :placeholder="t('wizard.predictors.search')"
      :aria-label="`${t('wizard.predictors.search')}: ${label}`"
    >
      <template #append>{{ formatNumber(matches.length) }}</template>
    </el-input>
    <div
      role="group"
      :aria-label="label"
      :tabindex="isLong ? 0 : undefined"
      :class="['items', { long: isLong }]"
    >
      <p v-for="(chunk, index) in chunks" :key="index">{{ chunk }}</p>
      <p v-if="chunks.length === 0" class="muted">{{ t('wizard.noSuchColumn') }}</p>
    </div>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  gap: 4px;
  margin: 4px 0 6px;
}
.items {
  padding: 5px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  white-space: pre-line;
}
.long {
  max-height: 160px;
  overflow-y: auto;
}
.long p {
  content-visibility: auto;
  contain-intrinsic-block-size: auto 500px;
}
</style>
