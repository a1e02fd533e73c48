<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import LevelTexts from './LevelTexts.vue'
import ColumnField from './ColumnField.vue'
import TextField from './TextField.vue'

/** With more values, a numeric column is a measurement. */
const MAX_LABELLED_LEVELS = 20

const { step } = defineProps<{ step: StepOf<'label'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'label'>>] }>()

function getLevelLabel(level: string): string {
  return step.levels && Object.hasOwn(step.levels, level) ? step.levels[level] : ''
}

function labelLevel(level: string, label: string): void {
  const entries = Object.entries({ ...step.levels, [level]: label }).filter(([, text]) => text)
  emit('patch', { levels: entries.length > 0 ? Object.fromEntries(entries) : undefined })
}
</script>

<template>
  <ColumnField
    :column="step.column"
    @choose="emit('patch', { column: $event, levels: undefined })"
  />
  <div class="pairs">
    <TextField
      :label="t('prepare.fields.label')"
      :model-value="step.label"
      @update:model-value="emit('patch', { label: $event || undefined })"
    />
    <TextField
      :label="t('prepare.fields.unit')"
      :model-value="step.unit"
      @update:model-value="emit('patch', { unit: $event || undefined })"
    />
  </div>
  <LevelTexts
    :column="step.column"
    :title="t('prepare.fields.levelLabels')"
    :max-count="MAX_LABELLED_LEVELS"
    :get-text="getLevelLabel"
    @edit="labelLevel"
  />
</template>
