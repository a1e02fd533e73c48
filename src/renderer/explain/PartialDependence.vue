<script setup lang="ts">
import { computed } from 'vue'
import ChartCard from '../charts/ChartCard.vue'
import { t } from '../base/i18n'
import { createDependenceChart } from './analysis-charts'
import PendingAnalysis from './PendingAnalysis.vue'
import { useAnalysis } from './use-analysis'
import { formatColumn } from '../base/labels'

const { runId, candidate, predictor, classIndex } = defineProps<{
  runId: number
  candidate: string
  predictor: string
  classIndex: number
  className: string
}>()

const state = useAnalysis({ kind: 'dependence', runId, candidate, predictor })
const title = computed(() => t('explain.dependence.title', { predictor: formatColumn(predictor) }))
const chart = computed(() => state.data && createDependenceChart(state.data, classIndex))
</script>

<template>
  <ChartCard
    v-if="chart && state.data"
    :title
    :description="
      t('explain.dependence.description', { class: className, rows: state.data.rowCount })
    "
    :chart
  />
  <PendingAnalysis v-else :title :hint="t('explain.dependence.hint')" :state />
</template>
