<script setup lang="ts">
import { computed, ref } from 'vue'
import ListPager from '../../components/ListPager.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { formatColumn } from '../../base/labels'

const PAGE_SIZE = 40

const { predictors } = defineProps<{ predictors: readonly string[] }>()

const page = ref(1)
const visiblePredictors = computed(() =>
  predictors.slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE),
)
</script>

<template>
  <SectionCard :title="t('results.final.predictors', { count: formatNumber(predictors.length) })">
    <p v-if="predictors.length === 0" class="muted">{{ t('results.final.noPredictors') }}</p>
    <ul v-else>
      <li v-for="name in visiblePredictors" :key="name">{{ formatColumn(name) }}</li>
    </ul>
    <ListPager v-model="page" :total="predictors.length" :size="PAGE_SIZE" />
  </SectionCard>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  padding: 1px 8px;
  border-radius: var(--radius);
  background: var(--fill);
  font-size: 12px;
  overflow-wrap: anywhere;
}
</style>
