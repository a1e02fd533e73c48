<script setup lang="ts">
import { computed } from 'vue'
import type { CohortSummary } from '#core/study/summary'
import { type Column, createNumberColumn } from '../../components/columns'
import DataTable from '../../components/DataTable.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { listStatusGroups, type StatusCounts } from '../../document/censoring-notes'
import { formatClass } from '../../base/labels'
import { describeMeasurements } from '../blocks/regression'
import { describeExclusion } from '../../prepare/describe-step'

interface Step {
  name: string
  count: number
  isSubItem?: boolean
}

const { cohort, testedRows } = defineProps<{
  cohort: StatusCounts & Pick<CohortSummary, 'patients' | 'classes' | 'measurements' | 'flow'>
  testedRows: number
}>()

const steps = computed((): Step[] => {
  const { flow, classes, classCounts, patients, measurements } = cohort
  const createStep = (key: Exclude<keyof typeof flow, 'censored' | 'exclusions'>): Step => ({
    name: t(`results.flow.${key}`, { patients: formatNumber(patients) }),
    count: flow[key] ?? 0,
  })
  const groups =
    listStatusGroups(cohort) ??
    (measurements ? [] : classes).map((name, index) => ({
      name: t('results.flow.ofClass', {
        name: formatClass(name),
        share: formatPercent(classCounts[index] / flow.analysed),
      }),
      count: classCounts[index],
    }))
  return [
    createStep('inTable'),
    ...(flow.exclusions ?? []).map((exclusion) => ({
      name: describeExclusion(exclusion),
      count: exclusion.count,
      isSubItem: true,
    })),
    ...(['noOutcome', 'lostToFollowUp', 'incomplete', 'duplicate'] as const)
      .filter((key) => (flow[key] ?? 0) > 0)
      .map((key) => ({ ...createStep(key), isSubItem: true })),
    createStep('analysed'),
    ...groups.map((group) => ({ ...group, isSubItem: true })),
    { name: t('results.flow.tested'), count: testedRows },
  ]
})
const columns = computed((): Column<Step>[] => [
  { key: 'name', label: t('results.flow.step'), value: ({ name }) => name },
  createNumberColumn('count', t('results.flow.rows'), ({ count }) => count),
])
</script>

<template>
  <SectionCard :title="t('results.flow.title')">
    <DataTable :name="t('results.flow.title')" :columns="columns" :rows="steps">
      <template #name="{ row }">
        <span :class="{ part: row.isSubItem, muted: row.isSubItem }">{{ row.name }}</span>
      </template>
    </DataTable>
    <p v-if="cohort.measurements" class="muted">{{ describeMeasurements(cohort.measurements) }}</p>
  </SectionCard>
</template>

<style scoped>
.part {
  display: block;
  padding-left: 16px;
}
</style>
