<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import { computed } from 'vue'
import { UNIT_CONVERSIONS } from '#core/checks/unit-conversions'
import ChoiceField from '../../components/ChoiceField.vue'
import FormulaInput from '../FormulaInput.vue'
import ColumnField from './ColumnField.vue'
import NumberField from './NumberField.vue'
import TextField from './TextField.vue'

const { step } = defineProps<{ step: StepOf<'convert'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'convert'>>] }>()

const choices = computed(() =>
  UNIT_CONVERSIONS.map(({ quantity, from, to }, value) => ({
    value,
    label: `${t(`prepare.analytes.${quantity}`)}: ${from} → ${to}`,
  })),
)
const chosenIndex = computed(() =>
  UNIT_CONVERSIONS.findIndex(
    ({ factor, from, to }) => factor === step.factor && from === step.from && to === step.to,
  ),
)

function chooseConversion(index: unknown): void {
  if (typeof index !== 'number') return
  const { factor, offset, from, to } = UNIT_CONVERSIONS[index]
  emit('patch', { factor, offset: offset || undefined, from, to })
}
</script>

<template>
  <ColumnField
    :column="step.column"
    :types="['numeric']"
    @choose="emit('patch', { column: $event })"
  />
  <ChoiceField
    :label="t('prepare.fields.conversion')"
    :placeholder="t('prepare.fields.ownConversion')"
    :choices
    :model-value="chosenIndex < 0 ? null : chosenIndex"
    @update:model-value="chooseConversion"
  />
  <div class="pairs">
    <NumberField
      :label="t('prepare.fields.factor')"
      :model-value="step.factor"
      @update:model-value="emit('patch', { factor: $event })"
    />
    <NumberField
      :label="t('prepare.fields.offset')"
      :model-value="step.offset"
      @update:model-value="emit('patch', { offset: $event })"
    />
    <TextField
      :label="t('prepare.fields.from')"
      :model-value="step.from"
      @update:model-value="emit('patch', { from: $event || undefined })"
    />
    <TextField
      :label="t('prepare.fields.to')"
      :model-value="step.to"
      @update:model-value="emit('patch', { to: $event || undefined })"
    />
  </div>
  <FormulaInput
    :label="t('prepare.fields.whereOptional')"
    :model-value="step.where ?? ''"
    @update:model-value="emit('patch', { where: $event || undefined })"
  />
</template>
