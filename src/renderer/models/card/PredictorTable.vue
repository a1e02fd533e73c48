<script setup lang="ts">
import { computed } from 'vue'
import { formatQuotedList } from '#core/base/messages'
import { listRareLevelPredictors, listRedactedPredictors } from '#core/model/rare-levels'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import type { ModelPredictor } from '#core/model/model'
import DataTable from '../../components/DataTable.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { listPredictorColumns } from './predictor-columns'

const { predictors } = defineProps<{ predictors: readonly ModelPredictor[] }>()

const privacyNotes = computed(() =>
  [
    { code: 'rare' as const, names: listRareLevelPredictors(predictors) },
    { code: 'withheld' as const, names: listRedactedPredictors(predictors) },
  ]
    .filter(({ names }) => names.length > 0)
    .map(({ code, names }) =>
      t(`library.predictors.${code}`, { names: formatQuotedList(names), count: MIN_CELL_PATIENTS }),
    ),
)
</script>

<template>
  <SectionCard :title="t('library.predictors.title')" :hint="t('library.predictors.hint')">
    <DataTable
      :name="t('library.predictors.title')"
      :columns="listPredictorColumns()"
      :rows="predictors"
    />
    <p v-for="note in privacyNotes" :key="note" class="muted">{{ note }}</p>
  </SectionCard>
</template>
