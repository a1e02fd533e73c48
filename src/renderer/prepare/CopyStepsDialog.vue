<script setup lang="ts">
import { computed, ref } from 'vue'
import { isRecordSpecific } from '#core/prepare/lineage'
import type { Step } from '#core/prepare/spec'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import ChoiceField from '../components/ChoiceField.vue'
import { useLoaded, useLoadedOnce } from '../components/use-loaded'
import { describeStep } from './describe-step'

defineEmits<{ copy: [steps: Step[]]; close: [] }>()

const studies = useLoadedOnce(() => invokeChannel('studies.list'))
const studyId = ref<number | null>(null)
const chosen = useLoaded(
  () => studyId.value,
  async (id) => (id === null ? undefined : (await invokeChannel('studies.get', id)).study),
)
const steps = computed(() => {
  const { prepare = [], patientId } = chosen.data ?? {}
  const identifiers = new Set(patientId ? [patientId] : [])
  return prepare.filter((step) => step.step !== 'append' && !isRecordSpecific(step, identifiers))
})
</script>

<template>
  <el-dialog
    model-value
    :title="t('prepare.copy.title')"
    width="620"
    append-to-body
    @close="$emit('close')"
  >
    <ChoiceField
      v-model="studyId"
      :label="t('prepare.copy.study')"
      :hint="t('prepare.copy.hint')"
      :choices="
        (studies.data ?? []).map(({ id, title, datasetName }) => ({
          value: id,
          label: title || datasetName,
        }))
      "
    />
    <ol v-if="steps.length > 0">
      <li v-for="(step, index) in steps" :key="index">{{ describeStep(step) }}</li>
    </ol>
    <template #footer>
      <el-button @click="$emit('close')">{{ t('shell.cancel') }}</el-button>
      <el-button type="primary" :disabled="steps.length === 0" @click="$emit('copy', steps)">
        {{ t('prepare.copy.action', { count: steps.length }) }}
      </el-button>
    </template>
  </el-dialog>
</template>
