<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import { useStepContext } from '../step-context'
import DatasetField from './DatasetField.vue'

defineProps<{ step: StepOf<'append'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'append'>>] }>()
const { source } = useStepContext()
</script>

<template>
  <DatasetField :hash="step.hash" :own-id="source.datasetId" @choose="emit('patch', $event)" />
  <p class="muted">{{ t('prepare.fields.appendHint') }}</p>
</template>
