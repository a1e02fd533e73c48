<script setup lang="ts">
import { computed } from 'vue'
import { getPredictorType } from '#core/study/draft-columns'
import { t } from '../base/i18n'
import { formatColumn } from '../base/labels'
import { useDraft } from '../draft/draft'
import ColumnChoice from './ColumnChoice.vue'
import FoldedFields from './FoldedFields.vue'
import FormField from './FormField.vue'

const INITIAL_STEP = 10

const { study, patch } = useDraft()
const steps = computed(() => new Map(Object.entries(study.value.ratioSteps ?? {})))

function saveSteps(entries: [string, number][]): void {
  patch({ ratioSteps: entries.length > 0 ? Object.fromEntries(entries) : undefined })
}

function choosePredictors(names: string[]): void {
  saveSteps(names.map((name) => [name, steps.value.get(name) ?? INITIAL_STEP]))
}

function setStep(name: string, step: number | undefined): void {
  if (step) saveSteps([...new Map(steps.value).set(name, step)])
}
</script>

<template>
  <FoldedFields :title="t('coefficients.steps.title')" :is-open="steps.size > 0">
    <FormField
      v-slot="{ label }"
      :label="t('coefficients.steps.predictors')"
      :hint="t('coefficients.steps.hint')"
    >
      <ColumnChoice
        :model-value="[...steps.keys()]"
        :label="label"
        :accepts="(column) => getPredictorType(study, column) === 'numeric'"
        multiple
        @update:model-value="choosePredictors"
      />
    </FormField>
    <FormField
      v-for="[name, step] in steps"
      :key="name"
      v-slot="{ label }"
      :label="t('coefficients.steps.size', { name: formatColumn(name) })"
    >
      <el-input-number
        :model-value="step"
        :aria-label="label"
        :min="1e-12"
        :value-on-clear="step"
        :controls="false"
        @change="setStep(name, $event)"
      />
    </FormField>
  </FoldedFields>
</template>
