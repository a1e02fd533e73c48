<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { DatasetEntry } from '#core/workspace/records'
import { invokeChannel } from '../base/bridge'
import { type Column, createNumberColumn } from '../components/columns'
import DataTable from '../components/DataTable.vue'
import LoadedView from '../components/LoadedView.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoadedOnce } from '../components/use-loaded'
import { formatDate } from '../base/format'
import { t } from '../base/i18n'
import DatasetButtons from './DatasetButtons.vue'

const state = useLoadedOnce(() => invokeChannel('datasets.list'))
const columns = computed((): Column<DatasetEntry>[] => [
  { key: 'name', label: t('shell.nameLabel'), value: ({ name }) => name },
  createNumberColumn('rows', t('data.list.rows'), ({ rowCount }) => rowCount),
  createNumberColumn('columns', t('data.list.columns'), ({ columnCount }) => columnCount),
  createNumberColumn('studies', t('data.list.studies'), ({ studyCount }) => studyCount),
  {
    key: 'imported',
    label: t('data.list.imported'),
    value: ({ createdAt }) => createdAt,
    text: ({ createdAt }) => formatDate(createdAt),
    numeric: true,
  },
  { key: 'actions', label: t('data.list.actions'), numeric: true },
])
</script>

<template>
  <SectionCard :title="t('data.list.title')">
    <LoadedView v-slot="{ data }" :state :empty-text="t('data.list.empty')">
      <DataTable :name="t('data.list.title')" :columns :rows="data" no-export>
        <template #name="{ row }">
          <RouterLink :to="`/data/${row.id}`">{{ row.name }}</RouterLink>
        </template>
        <template #actions="{ row }">
          <DatasetButtons :dataset="row" compact @renamed="state.reload" @deleted="state.reload" />
        </template>
      </DataTable>
    </LoadedView>
  </SectionCard>
</template>
