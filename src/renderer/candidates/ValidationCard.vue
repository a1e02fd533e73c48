<script setup lang="ts">
import { withRoles } from '#core/study/draft-edits'
import { RESAMPLING_METHODS, resamplingSchema } from '#core/resampling/plan'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { editColumns } from '../draft/edit'
import ColumnChoice from './ColumnChoice.vue'
import FormField from './FormField.vue'
import NumberField from './NumberField.vue'
import { usePlan } from './use-plan'

const draft = useDraft()
const { study, tableSchema, patch } = draft
const plan = usePlan()

function selectMethod(method: string): void {
  const { trainingLabelNoise } = plan.value
  patch({ validation: resamplingSchema.parse({ method, trainingLabelNoise }) })
}

/** Starts from the draft, not from `plan`, so that default repeats keep following the cohort. */
function updateValidation(change: object): void {
  patch({ validation: resamplingSchema.parse({ ...study.value.validation, ...change }) })
}

function setRole(role: 'site' | 'date', [name]: string[]): void {
  editColumns(draft, withRoles(study.value, tableSchema, { [role]: name }))
}
</script>

<template>
  <SectionCard :title="t('candidates.plan.title')" :hint="t('candidates.plan.hint')">
    <FormField
      v-slot="{ label }"
      :label="t('candidates.plan.method')"
      :hint="t(`validation.plans.${plan.method}.summary`)"
    >
      <el-select :model-value="plan.method" :aria-label="label" @change="selectMethod">
        <el-option
          v-for="method in RESAMPLING_METHODS"
          :key="method"
          :value="method"
          :label="t(`validation.plans.${method}.name`)"
        />
      </el-select>
    </FormField>
    <NumberField
      v-if="plan.method === 'cv'"
      :model-value="plan.folds"
      :label="t('candidates.plan.folds')"
      :hint="t('candidates.plan.foldsHint')"
      :min="2"
      :max="1000"
      @update:model-value="updateValidation({ folds: $event })"
    />
    <NumberField
      v-if="'repeats' in plan"
      :model-value="plan.repeats"
      :label="t(`candidates.plan.${plan.method === 'bootstrap' ? 'samples' : 'repeats'}`)"
      :hint="t('candidates.plan.repeatsHint')"
      :min="1"
      :max="1000"
      @update:model-value="updateValidation({ repeats: $event })"
    />
    <FormField v-if="plan.method === 'sites'" v-slot="{ label }" :label="t('candidates.plan.site')">
      <ColumnChoice
        :model-value="study.site ? [study.site] : []"
        :label="label"
        :accepts="({ type }) => type !== 'date'"
        @update:model-value="setRole('site', $event)"
      />
    </FormField>
    <template v-if="plan.method === 'date'">
      <FormField v-slot="{ label }" :label="t('candidates.plan.date')">
        <ColumnChoice
          :model-value="study.date ? [study.date] : []"
          :label="label"
          :accepts="({ type }) => type === 'date'"
          @update:model-value="setRole('date', $event)"
        />
      </FormField>
      <FormField
        v-slot="{ label }"
        :label="t('candidates.plan.cutOff')"
        :hint="t('candidates.plan.cutOffHint')"
      >
        <el-date-picker
          :model-value="plan.cutOff"
          value-format="YYYY-MM-DD"
          :aria-label="label"
          @update:model-value="updateValidation({ cutOff: $event ?? undefined })"
        />
      </FormField>
    </template>
    <NumberField
      v-if="'testFraction' in plan && !('cutOff' in plan && plan.cutOff)"
      :model-value="plan.testFraction"
      :label="t('candidates.plan.testShare')"
      :min="1"
      :max="99"
      is-proportion
      @update:model-value="updateValidation({ testFraction: $event })"
    />
  </SectionCard>
</template>
