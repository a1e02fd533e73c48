<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import { useStepContext } from '../step-context'
import AggregationFields from './AggregationFields.vue'
import NameField from './NameField.vue'

defineProps<{ step: StepOf<'collapse'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'collapse'>>] }>()

const { columns } = useStepContext()
</script>

<template>
  <NameField
    :label="t('prepare.fields.on')"
    :names="columns.names"
    :model-value="String(step.on)"
    @update:model-value="emit('patch', { on: $event ?? '' })"
  />
  <AggregationFields :step :columns @patch="emit('patch', $event)" />
</template>
