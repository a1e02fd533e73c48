<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '../base/i18n'
import BlockView from '../document/BlockView.vue'
import PendingAnalysis from './PendingAnalysis.vue'
import { createBeeswarmFigure, createShapDependenceFigure } from './shap-charts'
import { useAnalysis } from './use-analysis'

const { runId, candidate, classIndex, className, predictor } = defineProps<{
  runId: number
  candidate: string
  classIndex: number
  className: string
  /** The predictor whose dependence plot the slot receives. */
  predictor?: string
}>()
const emit = defineEmits<{ strongest: [predictor: string | undefined] }>()

const state = useAnalysis({ kind: 'contributions', runId, candidate, classIndex })
watch(
  () => state.data?.predictors.at(0)?.name,
  (name) => emit('strongest', name),
)

const beeswarm = computed(() => state.data && createBeeswarmFigure(state.data, className))
const dependence = computed(() => {
  const contributions = state.data?.predictors.find(({ name }) => name === predictor)
  return contributions && createShapDependenceFigure(contributions)
})
</script>

<template>
  <BlockView v-if="beeswarm" :block="beeswarm" />
  <PendingAnalysis
    v-else
    :title="t('explain.contributions.title')"
    :hint="t('explain.contributions.hint')"
    :state
  />
  <slot :dependence />
</template>
