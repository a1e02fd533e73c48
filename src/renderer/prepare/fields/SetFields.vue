<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import FormulaInput from '../FormulaInput.vue'
import ColumnField from './ColumnField.vue'
import TextField from './TextField.vue'

defineProps<{ step: StepOf<'set'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'set'>>] }>()
</script>

<template>
  <ColumnField :column="step.column" @choose="emit('patch', { column: $event })" />
  <TextField
    :label="t('prepare.fields.value')"
    :hint="t('prepare.fields.valueHint')"
    :model-value="String(step.value ?? '')"
    @update:model-value="emit('patch', { value: $event || null })"
  />
  <FormulaInput
    :label="t('prepare.fields.where')"
    :model-value="step.where"
    @update:model-value="emit('patch', { where: $event })"
  />
</template>
