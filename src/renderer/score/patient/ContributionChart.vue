<script setup lang="ts">
import { computed } from 'vue'
import type { ModelCard } from '#core/model/model'
import type { PatientExplanation } from '#core/scoring/one-patient'
import ChartCard from '../../charts/ChartCard.vue'
import { createWaterfallChart } from '../../charts/waterfall-chart'
import { t } from '../../base/i18n'
import { describeExplanation } from './explanation-wording'

const { model, explanation } = defineProps<{
  model: ModelCard
  explanation: PatientExplanation
}>()

const view = computed(() => describeExplanation(model, explanation))
const chart = computed(() => {
  const { bars, axisTitle, names } = view.value
  return createWaterfallChart({ steps: bars, x: { title: axisTitle }, names })
})
</script>

<template>
  <ChartCard
    v-if="view.bars.length > 0"
    :title="view.title"
    :description="view.description"
    :chart="chart"
  />
  <p v-else class="muted">{{ t('scoring.why.typical') }}</p>
</template>
