<script setup lang="ts">
import { computed } from 'vue'
import { type Column, createNumberColumn } from '../../components/columns'
import DataTable from '../../components/DataTable.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatDecimal, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import type { Counts } from './operating-point'
import { roundCounts } from './rounded-counts'

const ROWS = [
  { decision: 'flagged', withOutcome: 'truePositives', withoutOutcome: 'falsePositives' },
  { decision: 'cleared', withOutcome: 'falseNegatives', withoutOutcome: 'trueNegatives' },
] as const
const SIDES = ['withOutcome', 'withoutOutcome'] as const
type Row = (typeof ROWS)[number]

const { counts, isOptimistic } = defineProps<{
  counts: Counts
  prevalence: number
  isOptimistic?: boolean
}>()

// A small false-negative count must not round to 0.
const decimals = computed(() => {
  const cells = ROWS.flatMap((row) => SIDES.map((side) => counts[row[side]]))
  return cells.some((count) => count > 0 && count < 10) ? 1 : 0
})
const getRoundedCount = (cell: keyof Counts): number => roundCounts(counts, decimals.value)[cell]
const formatCount = (count?: number | null): string => formatDecimal(count, decimals.value)

const title = computed(() => t(`results.threshold.${isOptimistic ? 'optimisticCounts' : 'counts'}`))
const columns = computed((): Column<Row>[] => [
  {
    key: 'decision',
    label: t('results.threshold.decision'),
    value: ({ decision }) => t(`results.threshold.${decision}`),
  },
  ...SIDES.map((side) =>
    createNumberColumn<Row>(side, t(`results.threshold.${side}`), (row) => counts[row[side]]),
  ),
  createNumberColumn(
    'total',
    t('results.threshold.total'),
    (row) => getRoundedCount(row.withOutcome) + getRoundedCount(row.withoutOutcome),
    formatCount,
  ),
])
</script>

<template>
  <SectionCard
    :title="title"
    :hint="t('results.threshold.countsHint', { prevalence: formatPercent(prevalence) })"
  >
    <DataTable :name="title" :columns="columns" :rows="ROWS">
      <template v-for="side in SIDES" :key="side" #[side]="{ row }">
        <strong>{{ formatCount(getRoundedCount(row[side])) }}</strong>
        <span class="muted">{{ t(`results.threshold.cells.${row[side]}`) }}</span>
      </template>
    </DataTable>
  </SectionCard>
</template>

<style scoped>
strong {
  display: block;
  font-size: 1.5em;
  font-weight: 600;
}
</style>
