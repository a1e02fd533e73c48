<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import VChart from 'vue-echarts'
import EmptyState from '../components/EmptyState.vue'
import { useDark, usePrinting } from '../components/medium'
import { showFailure } from '../components/notify'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { isChartEmpty, type Chart } from './chart'
import { drawChart } from './engine'
import FigureExportMenu from './FigureExportMenu.vue'
import { loadFonts } from './fonts'
import { DARK, createEchartsTheme, LIGHT } from './theme'

/** Beyond this many points, SVG elements make the window sluggish. */
const MAX_SVG_POINTS = 4000
/** In pixels, on Letter paper, under a title. A taller chart is shrunk rather than cut. */
const MAX_PRINTED_HEIGHT = 840

const { title, chart } = defineProps<{
  title: string
  /** How to read the chart: shown under the title, and read out in place of the picture. */
  description: string
  chart: Chart
}>()

const printing = usePrinting()
const dark = useDark()
const container = useTemplateRef('holder')
const width = ref(0)

const isEmpty = computed(() => isChartEmpty(chart))
const colours = computed(() => (dark.value ? DARK : LIGHT))
const theme = computed(() => createEchartsTheme(colours.value))
const renderer = computed(() =>
  printing || chart.rows.length * chart.rows[0].length < 3 * MAX_SVG_POINTS ? 'svg' : 'canvas',
)
const initOptions = computed(() => ({ renderer: renderer.value }) as const)
/** `chart`, once the fonts for its text are loaded; until then, the previous chart. */
const readyChart = computedAsync(async () => {
  const pendingChart = chart
  const labels = new Set(chart.rows.flat().filter((cell) => typeof cell === 'string'))
  await loadFonts([...labels].join('')).catch(showFailure)
  return pendingChart
})
const drawing = computed(() =>
  readyChart.value && width.value > 0 && !isChartEmpty(readyChart.value)
    ? drawChart(readyChart.value, {
        width: width.value,
        colours: colours.value,
        isStatic: printing,
      })
    : undefined,
)

const zoom = computed(() =>
  printing && drawing.value ? Math.min(1, MAX_PRINTED_HEIGHT / drawing.value.height) : 1,
)

function measureWidth(): void {
  width.value = container.value?.clientWidth ?? 0
}

// Measured in the next frame, because the chart's height follows its width.
const observer = new ResizeObserver(() => requestAnimationFrame(measureWidth))
onMounted(() => {
  measureWidth()
  if (container.value && !printing) observer.observe(container.value)
})
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <SectionCard :title="title" :hint="description" class="chart-card">
    <template #actions>
      <slot name="actions" />
      <FigureExportMenu :title :charts="[chart]" />
    </template>
    <div ref="holder" class="holder" :aria-busy="readyChart !== chart">
      <EmptyState v-if="isEmpty" :text="t('shell.empty')" />
      <div
        v-else-if="drawing"
        :style="{ zoom }"
        role="img"
        :aria-label="`${title}. ${description}`"
      >
        <VChart
          :key="String(dark)"
          :option="drawing.option"
          :theme="theme"
          :init-options="initOptions"
          :update-options="{ notMerge: true }"
          :style="{ width: `${width}px`, height: `${drawing.height}px`, margin: 'auto' }"
          :autoresize="!printing"
        />
      </div>
    </div>
    <slot />
  </SectionCard>
</template>

<style scoped>
.chart-card {
  break-inside: avoid;
}
.holder {
  min-height: 80px;
  /* The chart follows its card's width and never holds it open. */
  contain: inline-size;
}
</style>
