<script setup lang="ts">
import { computed } from 'vue'
import type { ModelCard } from '#core/model/model'
import type { PatientScore } from '#core/scoring/one-patient'
import { formatProportion } from '../../base/format'
import { t } from '../../base/i18n'
import ChartCard from '../../charts/ChartCard.vue'
import { createLineChart } from '../../charts/line-chart'
import { describeCurve } from './prediction-wording'

const { model, score } = defineProps<{ model: ModelCard; score: PatientScore }>()

const view = computed(() => describeCurve(model, score))
const chart = computed(
  () =>
    view.value &&
    createLineChart({
      x: { title: view.value.xTitle, min: 0, max: view.value.points.at(-1)?.[0] },
      y: { title: view.value.yTitle, min: 0, max: 1, format: formatProportion },
      series: [
        { name: t('scoring.one.thisPatient'), points: view.value.points },
        {
          name: t('scoring.curve.horizons'),
          points: view.value.horizonPoints,
          style: 'points',
          colour: 0,
        },
      ],
      height: 190,
      legend: false,
    }),
)
</script>

<template>
  <ChartCard v-if="view && chart" :title="view.title" :description="view.description" :chart />
</template>
