<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ModelEntry } from '#core/workspace/records'
import { getMethodName } from '../draft/describe-candidate'
import { type Column, createNumberColumn } from '../components/columns'
import DataTable from '../components/DataTable.vue'
import { formatDate, formatDecimal, isDefined } from '../base/format'
import { translateMessage, t } from '../base/i18n'
import { getMetricHelp, getMetricName } from '../results/metric-labels'

const { models } = defineProps<{
  models: readonly ModelEntry[]
  /** Where a model's name leads. */
  section: 'models' | 'score'
}>()

/** A column is shown if any model has that metric. */
const HEADLINE_METRICS = ['auc', 'cIndex', 'r2'] as const

const columns = computed((): Column<ModelEntry>[] => [
  { key: 'name', label: t('library.model'), value: ({ name }) => name },
  {
    key: 'outcome',
    label: t('library.card.outcome'),
    value: ({ headline }) => headline.outcomeLabel ?? headline.outcome,
  },
  {
    key: 'method',
    label: t('library.card.method'),
    value: ({ headline }) => getMethodName(headline.method),
  },
  createNumberColumn(
    'predictors',
    t('library.predictors.title'),
    (row) => row.headline.predictorCount,
  ),
  ...HEADLINE_METRICS.filter((id) => models.some(({ headline }) => isDefined(headline[id]))).map(
    (id) => ({
      ...createNumberColumn<ModelEntry>(
        id,
        getMetricName(id),
        (row) => row.headline[id],
        formatDecimal,
      ),
      help: getMetricHelp(id),
    }),
  ),
  {
    key: 'created',
    label: t('library.card.created'),
    value: ({ createdAt }) => createdAt,
    text: ({ createdAt }) => formatDate(createdAt),
  },
])
</script>

<template>
  <DataTable :name="t('library.title')" :columns="columns" :rows="models" :page-size="10" no-export>
    <template #name="{ row }">
      <RouterLink :to="`/${section}/${row.id}`">{{ row.name }}</RouterLink>
      <p v-if="row.cautions.length > 0" class="caution">
        {{ translateMessage(row.cautions[0].summary) }}
      </p>
      <p v-if="row.purpose" class="muted purpose">{{ row.purpose }}</p>
    </template>
  </DataTable>
</template>

<style scoped>
.caution {
  max-width: 380px;
  color: var(--danger);
  white-space: normal;
}
.purpose {
  overflow: hidden;
  max-width: 380px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
