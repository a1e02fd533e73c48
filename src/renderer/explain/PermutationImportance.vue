<script setup lang="ts">
import { computed } from 'vue'
import { MAX_PERMUTED_PREDICTORS } from '#core/explain/importance'
import ChartCard from '../charts/ChartCard.vue'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { createImportanceChart, MAX_DRAWN } from './analysis-charts'
import PendingAnalysis from './PendingAnalysis.vue'
import { useAnalysis } from './use-analysis'

const { runId, candidate } = defineProps<{ runId: number; candidate: string }>()

const state = useAnalysis({ kind: 'importance', runId, candidate })
const title = computed(() => t('explain.importance.title'))
const chart = computed(() => state.data && createImportanceChart(state.data))
const isFlat = computed(() => state.data?.predictors.every(({ low, high }) => !low && !high))
const description = computed(() => {
  const { splitCount = 0, isScreened, predictors = [] } = state.data ?? {}
  return [
    t('explain.importance.description', { splits: splitCount }),
    isScreened ? t('explain.importance.screened', { count: MAX_PERMUTED_PREDICTORS }) : '',
    predictors.length > MAX_DRAWN ? t('explain.top', { count: MAX_DRAWN }) : '',
  ].join(' ')
})
</script>

<template>
  <SectionCard v-if="isFlat" :title :hint="t('explain.importance.flat')" />
  <ChartCard v-else-if="chart" :title :description :chart />
  <PendingAnalysis v-else :title :hint="t('explain.importance.hint')" :state />
</template>
