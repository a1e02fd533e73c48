<script setup lang="ts">
import { computed, ref } from 'vue'
import type { RegressionExplanation } from '#core/explain/regression'
import { invokeChannel } from '../base/bridge'
import EmptyState from '../components/EmptyState.vue'
import LoadedView from '../components/LoadedView.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import type { StoredTabProps } from '../document/tab-props'
import PredictionInstability from './PredictionInstability.vue'
import PredictorAnalyses from './PredictorAnalyses.vue'
import BlockList from '../document/BlockList.vue'
import type { Blocks } from '../document/blocks'
import {
  createEquationBlocks,
  createImputationTable,
  createNomogramBlocks,
  createOddsRatioBlocks,
  createPointsScoreBlocks,
} from './regression-blocks'

const VIEWS = ['predictors', 'odds', 'nomogram', 'score', 'equation', 'instability'] as const
type View = (typeof VIEWS)[number]

const { stored } = defineProps<StoredTabProps>()

const view = ref<View>('predictors')
const regression = useLoaded(
  () => ({ runId: stored.runId, candidate: stored.candidate }),
  (request) => invokeChannel('explain.getRegression', request),
)
const isRegression = computed(() => regression.data !== null)

const effectMeasure = computed(() => regression.data?.effectMeasure ?? 'odds')
const views = computed((): View[] =>
  isRegression.value
    ? VIEWS.filter((choice) => choice !== 'score' || effectMeasure.value !== 'difference')
    : ['predictors', 'instability'],
)

function formatView(choice: View): string {
  if (choice === 'instability') return t('uncertainty.instability.view')
  if (choice === 'odds') return t(`explain.measures.${effectMeasure.value}.plural`)
  return t(`explain.views.${choice}`)
}

function buildView(explanation: RegressionExplanation): Blocks {
  if (view.value === 'equation') return createEquationBlocks(explanation)
  if (view.value === 'odds') return createOddsRatioBlocks(explanation)
  // Without a points score, the nomogram's blocks give the reason.
  const build =
    view.value === 'score' && explanation.score ? createPointsScoreBlocks : createNomogramBlocks
  return [
    ...build(explanation),
    !explanation.unavailableReason && createImputationTable(explanation),
  ]
}
</script>

<template>
  <div class="stack">
    <el-radio-group v-model="view" :aria-label="t('explain.views.label')">
      <el-radio-button v-for="choice in views" :key="choice" :value="choice">
        {{ formatView(choice) }}
      </el-radio-button>
    </el-radio-group>
    <p v-if="!isRegression && view === 'predictors'" class="muted">
      {{ t('explain.views.notRegression') }}
    </p>
    <PredictionInstability
      v-if="view === 'instability'"
      :run-id="stored.runId"
      :candidate="stored.candidate"
      :results
    />
    <PredictorAnalyses
      v-else-if="view === 'predictors' || !isRegression"
      :run-id="stored.runId"
      :candidate="stored.candidate"
      :outcome="results.study.outcome"
      :classes="results.classes"
      :horizon="results.study.horizon"
      :predictors="candidate.predictors"
    />
    <LoadedView v-else v-slot="{ data: explanation }" :state="regression">
      <EmptyState
        v-if="view !== 'equation' && candidate.predictors.length === 0"
        :text="t('explain.noPredictors')"
      />
      <BlockList v-else :blocks="buildView(explanation)" />
    </LoadedView>
  </div>
</template>
