<script setup lang="ts">
import { computed } from 'vue'
import type { ScoringLogEntry } from '#core/workspace/library'
import { invokeChannel } from '../base/bridge'
import { type Column, createNumberColumn } from '../components/columns'
import DataTable from '../components/DataTable.vue'
import LoadedView from '../components/LoadedView.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoadedOnce } from '../components/use-loaded'
import { formatDate } from '../base/format'
import { t } from '../base/i18n'
import { shortenChecksum } from '../models/wording'

const log = useLoadedOnce(() => invokeChannel('scoring.listLogEntries'))
const columns = computed((): Column<ScoringLogEntry>[] => [
  {
    key: 'time',
    label: t('scoring.log.time'),
    value: ({ scoredAt }) => scoredAt,
    text: ({ scoredAt }) => formatDate(scoredAt),
  },
  { key: 'model', label: t('library.model'), value: ({ modelName }) => modelName },
  {
    key: 'checksum',
    label: t('library.card.checksum'),
    value: ({ checksum }) => checksum,
    text: ({ checksum }) => shortenChecksum(checksum),
  },
  {
    key: 'kind',
    label: t('scoring.log.kind'),
    value: ({ kind }) => t(`scoring.log.kinds.${kind}`),
  },
  createNumberColumn('scored', t('scoring.log.scored'), ({ scored }) => scored),
  createNumberColumn('notScored', t('scoring.statuses.not-scored'), ({ notScored }) => notScored),
])
</script>

<template>
  <SectionCard :title="t('scoring.log.title')" :hint="t('scoring.log.hint')">
    <LoadedView v-slot="{ data }" :state="log" :empty-text="t('scoring.log.empty')">
      <DataTable :name="t('scoring.log.title')" :columns="columns" :rows="data" :page-size="10" />
    </LoadedView>
  </SectionCard>
</template>
