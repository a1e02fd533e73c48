<script setup lang="ts">
import { computed, ref } from 'vue'
import EmptyState from '../components/EmptyState.vue'
import type { Horizon } from '#core/spec/study'
import { t } from '../base/i18n'
import ClassSelect from '../components/ClassSelect.vue'
import ContributionSummary from './ContributionSummary.vue'
import PartialDependence from './PartialDependence.vue'
import PermutationImportance from './PermutationImportance.vue'
import { formatExplainedOutcome } from './shap-charts'
import { formatColumn } from '../base/labels'
import BlockView from '../document/BlockView.vue'

const { outcome, classes, horizon, predictors } = defineProps<{
  runId: number
  candidate: string
  outcome: string
  classes: string[]
  horizon?: Horizon
  predictors: string[]
}>()

const classIndex = ref(classes.length === 2 ? 1 : 0)
const className = computed(() =>
  formatExplainedOutcome({ outcome, classes, horizon }, classIndex.value),
)
const predictor = ref<string>()
const options = computed(() =>
  predictors.map((name) => ({ value: name, label: formatColumn(name) })),
)
</script>

<template>
  <EmptyState v-if="predictors.length === 0" :text="t('explain.noPredictors')" />
  <template v-else>
    <PermutationImportance :run-id :candidate />
    <ClassSelect v-model="classIndex" :classes />
    <ContributionSummary
      :key="classIndex"
      v-slot="{ dependence }"
      :run-id
      :candidate
      :class-index
      :class-name
      :predictor
      @strongest="predictor ??= $event"
    >
      <label class="row">
        {{ t('explain.dependence.choose') }}
        <el-select-v2
          v-model="predictor"
          class="choice"
          :options
          filterable
          :aria-label="t('explain.dependence.choose')"
        />
      </label>
      <!-- The room is kept, so that the page does not jump while another predictor is worked out. -->
      <div class="dependence columns">
        <BlockView :block="dependence" />
        <PartialDependence
          v-if="predictor !== undefined"
          :key="predictor"
          :run-id
          :candidate
          :predictor
          :class-index
          :class-name
        />
      </div>
    </ContributionSummary>
  </template>
</template>

<style scoped>
.choice {
  width: 360px;
}
.dependence {
  min-height: 410px;
}
</style>
