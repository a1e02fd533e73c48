<script setup lang="ts">
import { computed, ref } from 'vue'
import { REFIT_COUNT } from '#core/explain/uncertainty/refits'
import type { RunResults } from '#core/run/results'
import { t } from '../base/i18n'
import ClassSelect from '../components/ClassSelect.vue'
import SectionCard from '../components/SectionCard.vue'
import BlockList from '../document/BlockList.vue'
import { createRow } from '../document/blocks'
import { describeInstability } from './instability-blocks'
import PendingAnalysis from './PendingAnalysis.vue'
import { useAnalysis } from './use-analysis'

const { runId, candidate, results } = defineProps<{
  runId: number
  candidate: string
  results: RunResults
}>()

const state = useAnalysis({ kind: 'instability', runId, candidate })
const classIndex = ref(results.classes.length === 2 ? 1 : 0)
const view = computed(
  () => state.data && describeInstability(state.data, results, classIndex.value),
)
</script>

<template>
  <template v-if="view">
    <ClassSelect v-model="classIndex" :classes="results.classes" />
    <SectionCard :title="t('uncertainty.instability.title')" :hint="view.method">
      <p>{{ view.finding }}</p>
      <p class="muted">{{ t('uncertainty.instability.advice') }}</p>
    </SectionCard>
    <BlockList :blocks="[createRow('equal', view.figures)]" />
  </template>
  <PendingAnalysis
    v-else
    :title="t('uncertainty.instability.title')"
    :hint="t('uncertainty.instability.hint', { count: REFIT_COUNT })"
    :state
  />
</template>
