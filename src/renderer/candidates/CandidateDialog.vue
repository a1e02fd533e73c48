<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { isCandidateUsable, resolveCandidateType } from '#core/pipeline/outcome-support'
import { MODELS, SAMPLERS } from '#core/registry/methods'
import { withVariant, type Axis, type Variant } from '#core/study/candidate-list'
import type { CandidateSpec } from '#core/spec/study'
import { useUsableMethods } from '../draft/usable-methods'
import { useDraft } from '../draft/draft'
import { t } from '../base/i18n'
import ChainEditor from './ChainEditor.vue'
import { LOSSES } from './size-curve'
import ColumnChoice from './ColumnChoice.vue'
import { getAutomaticName } from '../draft/describe-candidate'
import FormDialog from './FormDialog.vue'
import FormField from './FormField.vue'
import MethodSelect from './MethodSelect.vue'
import ModelTerms from './ModelTerms.vue'
import { MAX_NAME_LENGTH } from '../draft/candidate-names'
import ParameterForm from './ParameterForm.vue'

const { initialSpec, otherNames } = defineProps<{
  initialSpec: CandidateSpec
  isNew: boolean
  otherNames: string[]
}>()
const emit = defineEmits<{ save: [spec: CandidateSpec] }>()

const { shape } = useDraft()
const spec = shallowRef(initialSpec)
const models = useUsableMethods(MODELS)
const canRebalance = computed(() =>
  isCandidateUsable(
    { ...spec.value, rebalance: { method: SAMPLERS[0].id } },
    shape.value?.outcomeType,
  ),
)
const isClassifier = computed(
  () => resolveCandidateType(spec.value, shape.value?.outcomeType) === 'classification',
)
const name = shallowRef(initialSpec.name ?? '')
const isTaken = computed(() => otherNames.includes(name.value.trim()))

function updateSpec(change: Partial<CandidateSpec>): void {
  spec.value = { ...spec.value, ...change }
}

function setStage(axis: Axis, variant: Variant): void {
  spec.value = withVariant(spec.value, axis, variant)
}

function setTuning(change: CandidateSpec['tuning']): void {
  const tuning = { ...spec.value.tuning, ...change }
  updateSpec({
    tuning: tuning.criterion === 'error' || tuning.oneStandardError ? tuning : undefined,
  })
}
</script>

<template>
  <FormDialog
    :title="t(isNew ? 'candidates.editor.new' : 'candidates.editor.edit')"
    :action="t(isNew ? 'candidates.editor.add' : 'candidates.editor.save')"
    :disabled="isTaken || spec.predictors?.length === 0"
    @save="emit('save', { ...spec, name: name.trim() || undefined })"
  >
    <FormField
      v-slot="{ label }"
      :label="t('shell.nameLabel')"
      :hint="isTaken ? t('candidates.errors.nameTaken') : undefined"
    >
      <el-input
        v-model="name"
        :aria-label="label"
        :maxlength="MAX_NAME_LENGTH"
        :placeholder="getAutomaticName(spec)"
      />
    </FormField>
    <FormField v-if="spec.predictors" v-slot="{ label }" :label="t('candidates.practice.columns')">
      <ColumnChoice
        :model-value="spec.predictors"
        :label="label"
        multiple
        @update:model-value="updateSpec({ predictors: $event })"
      />
    </FormField>
    <MethodSelect
      :model-value="spec.model.method"
      :label="t('candidates.editor.model')"
      :methods="models"
      @update:model-value="updateSpec({ model: { method: $event } })"
    />
    <ParameterForm :model-value="spec.model" @update:model-value="updateSpec({ model: $event })" />
    <ModelTerms :spec="spec" @update="updateSpec" />

    <h3>{{ t('candidates.editor.selection') }}</h3>
    <ChainEditor
      :model-value="spec.select ?? []"
      @update:model-value="setStage('select', $event)"
    />

    <template v-if="canRebalance || spec.rebalance">
      <h3>{{ t('candidates.editor.imbalance') }}</h3>
      <MethodSelect
        :model-value="spec.rebalance?.method ?? ''"
        :label="t('imbalance.method')"
        :methods="SAMPLERS"
        :none="t('imbalance.none.name')"
        @update:model-value="setStage('rebalance', $event ? [{ method: $event }] : [])"
      />
    </template>
    <template v-if="spec.rebalance">
      <ParameterForm
        :model-value="spec.rebalance"
        @update:model-value="updateSpec({ rebalance: $event })"
      />
      <p class="muted">{{ t('imbalance.twin') }}</p>
    </template>

    <h3>{{ t('candidates.tuning.title') }}</h3>
    <FormField
      v-slot="{ label }"
      :label="t('candidates.tuning.criterion')"
      :hint="isClassifier ? t('candidates.tuning.hint') : undefined"
    >
      <el-radio-group
        v-if="isClassifier"
        :model-value="spec.tuning?.criterion ?? 'deviance'"
        :aria-label="label"
        @change="setTuning({ criterion: $event as 'deviance' | 'error' })"
      >
        <el-radio v-for="loss in LOSSES" :key="loss" :value="loss">
          {{ t(`candidates.tuning.${loss}`) }}
        </el-radio>
      </el-radio-group>
      <el-checkbox
        :model-value="spec.tuning?.oneStandardError ?? false"
        :label="t('candidates.tuning.oneStandardError')"
        @change="setTuning({ oneStandardError: $event === true })"
      />
    </FormField>
  </FormDialog>
</template>

<style scoped>
h3 {
  padding-top: var(--gap);
  border-top: 1px solid var(--line);
}
</style>
