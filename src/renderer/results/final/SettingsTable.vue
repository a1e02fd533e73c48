<script setup lang="ts">
import { computed } from 'vue'
import type { Column } from '../../components/columns'
import DataTable from '../../components/DataTable.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { getCandidateSpec } from '../choice'
import type { TabProps } from '../../document/tab-props'
import { type Setting, listSettings, listTunedKeys } from './settings'

const { results, candidate } = defineProps<TabProps>()

const model = computed(() => getCandidateSpec(results, candidate).model.method)
const columns = computed((): Column<Setting>[] => {
  const trials = candidate.final.tuning?.trials ?? []
  const tuned = listTunedKeys(trials.map((trial) => listSettings(trial, model.value)))
  return [
    { key: 'method', label: t('results.final.method'), value: ({ method }) => method },
    { key: 'label', label: t('results.final.setting'), value: ({ label }) => label },
    {
      key: 'text',
      label: t('results.final.value'),
      value: ({ key, text }) =>
        tuned.includes(key) ? t('results.final.tuned', { value: text }) : text,
    },
  ]
})
</script>

<template>
  <SectionCard :title="t('results.final.settings')">
    <DataTable
      :name="t('results.final.settings')"
      :columns="columns"
      :rows="listSettings(candidate.final, model)"
    />
  </SectionCard>
</template>
