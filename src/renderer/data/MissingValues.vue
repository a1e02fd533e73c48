<script setup lang="ts">
import { computed } from 'vue'
import type { Missingness, TableMetadata } from '#ipc/datasets'
import { createBarChart } from '../charts/bar-chart'
import ChartCard from '../charts/ChartCard.vue'
import { createHeatMap } from '../charts/heat-map'
import EmptyState from '../components/EmptyState.vue'
import { formatNumber, formatPercent, formatWholePercent } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn } from '../base/labels'

const MAX_BARS = 20

const { tableMetadata, missingness } = defineProps<{
  tableMetadata: TableMetadata
  missingness: Missingness
}>()

const incompleteColumns = computed(() => {
  const { counts } = missingness
  return [...counts.keys()]
    .filter((index) => counts[index] > 0)
    .sort((a, b) => counts[b] - counts[a])
})

const summary = computed(() => {
  const count = missingness.counts.reduce((sum, cellCount) => sum + cellCount, 0)
  return t('data.missing.summary', {
    count: formatNumber(count),
    share: formatPercent(count / (tableMetadata.rowCount * tableMetadata.names.length)),
    columns: formatNumber(incompleteColumns.value.length),
    total: formatNumber(tableMetadata.names.length),
  })
})

/** Labels a band of size 1 with `getName`, and a wider band with its 1-based range. */
function createBandLabels(edges: number[], getName: (index: number) => string): string[] {
  return edges
    .slice(1)
    .map((end, band) => (end - edges[band] === 1 ? getName(end - 1) : `${edges[band] + 1}–${end}`))
}

const map = computed(() => {
  const { rowEdges, columnEdges, proportions } = missingness.map
  const rows = createBandLabels(rowEdges, (index) => String(index + 1))
  return createHeatMap({
    x: {
      title: t('data.column.column'),
      labels: createBandLabels(columnEdges, (index) => formatColumn(tableMetadata.names[index])),
    },
    y: { title: t('data.grid.row'), labels: rows },
    values: rows.map((_, band) => proportions.map((column) => column[band])),
    range: [0, 1],
    format: formatWholePercent,
  })
})

const bars = computed(() => {
  const topColumns = incompleteColumns.value.slice(0, MAX_BARS)
  const name = t('data.missing.share')
  return createBarChart({
    labels: topColumns.map((index) => formatColumn(tableMetadata.names[index])),
    series: [
      {
        name,
        values: topColumns.map((index) => missingness.counts[index] / tableMetadata.rowCount),
      },
    ],
    x: { title: name, format: formatPercent },
  })
})
</script>

<template>
  <EmptyState v-if="incompleteColumns.length === 0" :text="t('data.missing.none')" />
  <template v-else>
    <p>{{ summary }}</p>
    <ChartCard
      :title="t('data.missing.map')"
      :description="t('data.missing.mapHint')"
      :chart="map"
    />
    <ChartCard
      :title="t('data.missing.most')"
      :description="t('data.missing.mostHint')"
      :chart="bars"
    />
  </template>
</template>
