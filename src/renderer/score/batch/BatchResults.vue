<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { computed, ref, watch } from 'vue'
import { sum } from '#core/numerics/vectors'
import type { BatchReview, BatchRow } from '#core/bedside/batch'
import type { ModelCard } from '#core/model/model'
import { PAGE_ROWS, type Status, STATUSES } from '#core/scoring/status'
import { invokeChannel } from '../../base/bridge'
import BusyButton from '../../components/BusyButton.vue'
import type { Column } from '../../components/columns'
import DataTable from '../../components/DataTable.vue'
import ListPager from '../../components/ListPager.vue'
import LoadedView from '../../components/LoadedView.vue'
import { showSaved } from '../../components/notify'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded } from '../../components/use-loaded'
import { formatNumber } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { formatRiskTitle } from '../../models/wording'
import { condenseScoreNotes } from '../patient/notes'
import { describePredictionColumns, listPredictionColumns } from './prediction-columns'

const { model, batchId, summary, sourceName } = defineProps<{
  model: ModelCard
  batchId: string
  summary: NonNullable<BatchReview['summary']>
  sourceName: string
}>()

const filter = ref<Status | 'all'>('all')
const page = ref(1)
watch(filter, () => (page.value = 1))

const counts = computed(() => ({ ...summary.counts, all: sum(Object.values(summary.counts)) }))
const rows = useLoaded(
  () => ({ batchId, status: filter.value === 'all' ? null : filter.value, page: page.value }),
  (request) => invokeChannel('scoring.getBatchPage', request),
  { keep: true },
)

const columns = computed((): Column<BatchRow>[] => {
  const formatNotes = ({ notes, omittedNoteCount: count }: BatchRow): string =>
    [
      ...condenseScoreNotes(notes).map(translateMessage),
      count > 0 ? t('scoring.moreNotes', { count }) : '',
    ].join(' ')
  return [
    {
      key: 'row',
      label: t('scoring.batch.row'),
      text: ({ row }) => formatNumber(row),
      numeric: true,
    },
    ...(summary.label === null
      ? []
      : [{ key: 'label', label: summary.label, text: ({ label }: BatchRow) => label }]),
    ...listPredictionColumns(model),
    { key: 'status', label: t('scoring.batch.status') },
    { key: 'notes', label: t('scoring.batch.notes'), text: formatNotes },
  ]
})

async function exportCsv(): Promise<void> {
  const name = t('scoring.batch.exportName', { name: sourceName.replace(/\.\w+$/, '') })
  showSaved(await invokeChannel('scoring.exportBatch', { batchId, name }))
}
</script>

<template>
  <SectionCard :title="formatRiskTitle(model)" :hint="describePredictionColumns(model)">
    <template #actions>
      <BusyButton type="primary" :icon="Download" :action="exportCsv">
        {{ t('scoring.batch.export') }}
      </BusyButton>
    </template>
    <el-radio-group v-model="filter" :aria-label="t('scoring.batch.status')">
      <el-radio-button
        v-for="status in ['all', ...STATUSES] as const"
        :key="status"
        :value="status"
      >
        {{ t(`scoring.statuses.${status}`) }} · {{ formatNumber(counts[status]) }}
      </el-radio-button>
    </el-radio-group>
    <LoadedView v-slot="{ data }" :state="rows" :empty-text="t('scoring.batch.noRows')">
      <DataTable
        :name="t('scoring.batch.title')"
        :columns="columns"
        :rows="data"
        :page-size="PAGE_ROWS"
        no-export
      >
        <template #status="{ row }">
          <strong :class="row.status">{{ t(`scoring.statuses.${row.status}`) }}</strong>
        </template>
      </DataTable>
    </LoadedView>
    <ListPager v-model="page" :total="counts[filter]" :size="PAGE_ROWS" />
  </SectionCard>
</template>

<style scoped>
strong {
  color: var(--success);
  white-space: nowrap;
}
.warning {
  color: var(--warning);
}
.not-scored {
  color: var(--danger);
}
</style>
