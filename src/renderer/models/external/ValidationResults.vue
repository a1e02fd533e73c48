<script setup lang="ts">
import { computed } from 'vue'
import { isRunRiskOverstated } from '#core/bedside/censoring-bias'
import type { LibraryModel, StoredValidation } from '#core/workspace/library'
import BlockList from '../../document/BlockList.vue'
import { t } from '../../base/i18n'
import { createByMetricTable, createClassTables } from '../../results/blocks/performance-tables'
import { toEvaluated } from '../../results/external/cohort-blocks'
import CohortResults from '../../results/external/CohortResults.vue'
import { formatCohortHeading } from '../../results/external/validation-table'
import RecalibrationOffer from './RecalibrationOffer.vue'

const { model, validation } = defineProps<{ model: LibraryModel; validation: StoredValidation }>()
const { results, datasetName } = validation
const { evaluation, isOwnData } = results
const cohort = { ...results, name: datasetName }

const tables = computed(() => [
  createByMetricTable({ title: t('library.external.measures') }, [
    { name: t('library.external.internal'), metrics: model.performance.metrics },
    {
      name: isOwnData ? t('library.external.apparent') : formatCohortHeading(model, cohort),
      metrics: evaluation.metrics,
    },
  ]),
  ...(model.classes.length > 2
    ? createClassTables(toEvaluated(cohort), model.classes, 'screen')
    : []),
])
</script>

<template>
  <CohortResults :model :cohort><BlockList :blocks="tables" /></CohortResults>
  <RecalibrationOffer v-if="!isOwnData && !isRunRiskOverstated(results)" :validation="validation" />
</template>
