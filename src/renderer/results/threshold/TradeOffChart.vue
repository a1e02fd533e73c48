<script setup lang="ts">
import { computed } from 'vue'
import type { ClassEvaluation } from '#core/metrics/evaluation'
import ChartCard from '../../charts/ChartCard.vue'
import { createLineChart } from '../../charts/line-chart'
import { t } from '../../base/i18n'
import { toThresholdPoints, createProportionAxis, createThresholdAxis } from '../charts/curves'
import { getMetricName } from '../metric-labels'
import { RATES } from './operating-point'

const { event, threshold } = defineProps<{ event: ClassEvaluation; threshold: number }>()

const chart = computed(() =>
  createLineChart({
    x: createThresholdAxis([event], threshold),
    y: createProportionAxis(t('results.threshold.share')),
    series: RATES.map((rate) => ({
      name: getMetricName(rate),
      points: toThresholdPoints(event, rate),
    })),
    marks: [{ x: threshold }],
    height: 220,
  }),
)
</script>

<template>
  <ChartCard
    :title="t('results.threshold.tradeOff')"
    :description="t('results.threshold.tradeOffHint')"
    :chart="chart"
  />
</template>
