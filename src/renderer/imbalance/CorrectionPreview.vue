<script setup lang="ts">
import { computed } from 'vue'
import type { RebalancePreview } from '#core/previews/rebalance'
import type { Preview } from '#core/previews/stage-preview'
import { createNumberColumn, type Column } from '../components/columns'
import DataTable from '../components/DataTable.vue'
import MessageList from '../components/MessageList.vue'
import { formatNumber, formatPercent, formatWholePercent } from '../base/format'
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'

const { preview, isCorrected } = defineProps<{
  preview: Preview<RebalancePreview>
  isCorrected: boolean
}>()

const columns = computed((): Column<number>[] => {
  const { countsBefore, countsAfter, weightAfter, mixing } = preview.data
  const total = countsBefore.reduce((sum, count) => sum + count)
  const afterLabel = t(weightAfter ? 'imbalance.counts.weightAfter' : 'imbalance.counts.after')
  return [
    {
      key: 'class',
      label: t('imbalance.counts.class'),
      value: (k) => formatClass(preview.classes[k]),
    },
    createNumberColumn('before', t('imbalance.counts.rows'), (k) => countsBefore[k]),
    createNumberColumn(
      'share',
      t('imbalance.counts.share'),
      (k) => countsBefore[k] / total,
      formatPercent,
    ),
    ...(isCorrected
      ? [createNumberColumn('after', afterLabel, (k: number) => (weightAfter ?? countsAfter)[k])]
      : []),
    {
      ...createNumberColumn(
        'overlap',
        t('imbalance.mixing.overlap'),
        (k) => mixing.overlap[k],
        formatWholePercent,
      ),
      help: t('imbalance.mixing.overlapHelp'),
    },
    ...mixing.clusters.map((counts, index) => ({
      ...createNumberColumn(
        `cluster${index}`,
        t('imbalance.mixing.cluster', { number: index + 1 }),
        (k: number) => counts[k],
      ),
      help: t('imbalance.mixing.clusterHelp'),
    })),
  ]
})
</script>

<template>
  <MessageList :messages="preview.notes" />
  <DataTable
    :name="t('imbalance.counts.title')"
    :columns="columns"
    :rows="[...preview.classes.keys()]"
  />
  <p class="muted">
    {{ t('imbalance.mixing.hint', { rows: formatNumber(preview.data.mixing.rowCount) }) }}
  </p>
</template>
