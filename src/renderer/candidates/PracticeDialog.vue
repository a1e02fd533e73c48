<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { createPredictorBaseline, createScoreBaseline } from '#core/study/presets'
import type { CandidateSpec } from '#core/spec/study'
import { getLabeller } from '../base/labels'
import { MAX_NAME_LENGTH } from '../draft/candidate-names'
import { useDraft } from '../draft/draft'
import { t } from '../base/i18n'
import ColumnChoice from './ColumnChoice.vue'
import FormDialog from './FormDialog.vue'
import FormField from './FormField.vue'

const KINDS = ['score', 'model'] as const
const emit = defineEmits<{ save: [spec: CandidateSpec] }>()

const { shape } = useDraft()
const kind = shallowRef<(typeof KINDS)[number]>('score')
const selectedColumns = shallowRef<string[]>([])
watch(kind, () => (selectedColumns.value = selectedColumns.value.slice(0, 1)))

function save(): void {
  const spec =
    kind.value === 'score'
      ? createScoreBaseline(selectedColumns.value[0], shape.value?.outcomeType)
      : createPredictorBaseline(selectedColumns.value, shape.value?.outcomeType)
  const name = selectedColumns.value.map((column) => getLabeller().formatLabel(column)).join(' + ')
  emit('save', {
    name: name.length <= MAX_NAME_LENGTH ? name : t('candidates.practice.name'),
    ...spec,
  })
}
</script>

<template>
  <FormDialog
    :title="t('candidates.practice.name')"
    :action="t('candidates.editor.add')"
    :disabled="selectedColumns.length === 0"
    @save="save"
  >
    <p>{{ t('candidates.practice.hint') }}</p>
    <FormField
      v-slot="{ label }"
      :label="t('candidates.practice.kind')"
      :hint="t(`candidates.practice.kinds.${kind}.hint`)"
    >
      <el-radio-group v-model="kind" :aria-label="label">
        <el-radio v-for="choice in KINDS" :key="choice" :value="choice">
          {{ t(`candidates.practice.kinds.${choice}.name`) }}
        </el-radio>
      </el-radio-group>
    </FormField>
    <FormField
      v-slot="{ label }"
      :label="t(kind === 'score' ? 'candidates.practice.column' : 'candidates.practice.columns')"
      :hint="t('candidates.practice.shared')"
    >
      <ColumnChoice
        :key="kind"
        v-model="selectedColumns"
        :label="label"
        :multiple="kind === 'model'"
      />
    </FormField>
  </FormDialog>
</template>
