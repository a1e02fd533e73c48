<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../base/i18n'
import FoldedFields from '../../candidates/FoldedFields.vue'
import BlockList from '../../document/BlockList.vue'
import { createBaselineGainFigure, createDifferencesTable } from '../../results/blocks/differences'
import { createConfusionFigure } from '../../results/blocks/figures'
import { createMetricsTable, createOptimismTable } from '../../results/blocks/performance-tables'
import { createSupplementaryBlocks } from '../../results/blocks/supplementary-statistics'
import { selectCandidatesToDraw } from '../../results/choice'
import HorizonSelect from '../../results/HorizonSelect.vue'
import { listAtHorizon } from '../../results/horizons'
import type { TabProps } from '../../document/tab-props'

const { results, candidate } = defineProps<TabProps>()
const { classes, comparison } = results
const horizon = ref(candidate.survival?.horizon)
const isPrimary = computed(() => horizon.value === candidate.survival?.horizon)
const tables = computed(() => {
  const candidates = listAtHorizon(selectCandidatesToDraw(results, candidate.name), horizon.value)
  return [
    createMetricsTable(candidates, classes),
    createOptimismTable(candidates[0]),
    isPrimary.value && createDifferencesTable(comparison),
  ]
})
const figures = [
  classes.length === 2 && createConfusionFigure(candidate, classes),
  createBaselineGainFigure(comparison, candidate.name),
]
</script>

<template>
  <HorizonSelect v-model="horizon" :evaluation="candidate" />
  <BlockList :blocks="tables" />
  <div v-if="classes.length === 2 && isPrimary" class="columns">
    <BlockList :blocks="figures" />
  </div>
  <FoldedFields v-if="candidate.hosmerLemeshow && isPrimary" :title="t('supplementary.title')">
    <BlockList :blocks="createSupplementaryBlocks(results, candidate)" />
  </FoldedFields>
</template>

<style scoped>
/* A lone matrix keeps to half of the page. */
.columns {
  grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr));
}
</style>
