<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import ColumnField from './ColumnField.vue'
import TextField from './TextField.vue'

defineProps<{ step: StepOf<'split'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'split'>>] }>()
</script>

<template>
  <ColumnField
    :column="step.column"
    :types="['categorical', 'text']"
    @choose="emit('patch', { column: $event })"
  />
  <TextField
    :label="t('prepare.fields.separator')"
    :model-value="step.separator"
    @update:model-value="emit('patch', { separator: $event })"
  />
  <div class="pairs" role="group" :aria-label="t('prepare.fields.parts')">
    <TextField
      v-for="(name, index) in step.into"
      :key="index"
      :label="t('prepare.fields.part', { number: index + 1 })"
      :model-value="name"
      @update:model-value="emit('patch', { into: step.into.with(index, $event ?? '') })"
    />
  </div>
  <div class="row">
    <el-button @click="emit('patch', { into: [...step.into, ''] })">{{
      t('prepare.fields.addPart')
    }}</el-button>
    <el-button
      v-if="step.into.length > 2"
      @click="emit('patch', { into: step.into.slice(0, -1) })"
      >{{ t('prepare.fields.removePart') }}</el-button
    >
  </div>
  <el-checkbox
    :label="t('prepare.fields.dataChecks')"
    :model-value="step.dataChecks !== false"
    @update:model-value="emit('patch', { dataChecks: $event ? undefined : false })"
  />
</template>
