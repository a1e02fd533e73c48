<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import FormulaInput from '../FormulaInput.vue'
import TextField from './TextField.vue'

defineProps<{ step: StepOf<'filter'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'filter'>>] }>()
</script>

<template>
  <FormulaInput
    :label="t('prepare.fields.keep')"
    :hint="t('prepare.fields.keepHint')"
    :model-value="step.keep"
    @update:model-value="emit('patch', { keep: $event })"
  />
  <TextField
    :label="t('prepare.fields.reason')"
    :hint="t('prepare.fields.reasonHint')"
    :model-value="step.reason"
    @update:model-value="emit('patch', { reason: $event || undefined })"
  />
  <el-checkbox
    :label="t('prepare.fields.keepUndecided')"
    :model-value="step.ifMissing === 'keep'"
    @update:model-value="emit('patch', { ifMissing: $event ? 'keep' : undefined })"
  />
</template>
