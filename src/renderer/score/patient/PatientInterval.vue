<!-- The bootstrap interval of the prediction for `texts`, computed on request. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import type { Message } from '#core/base/messages'
import type { PatientInterval } from '#core/explain/uncertainty/patient-interval'
import { REFIT_COUNT } from '#core/explain/uncertainty/refits'
import type { LibraryModel } from '#core/workspace/library'
import { invokeChannel, onEvent } from '../../base/bridge'
import { t } from '../../base/i18n'
import MessageList from '../../components/MessageList.vue'
import { toErrorMessage } from '../../components/notify'
import { useLatestRequest } from '../../components/use-latest-request'
import WorkProgress from '../../components/WorkProgress.vue'
import { describePatientInterval } from './interval-wording'

const { model, texts, predicted } = defineProps<{
  model: LibraryModel
  texts: string[]
  /** The index of the class that the patient is assigned. */
  predicted: number
}>()

const interval = shallowRef<PatientInterval | null>(null)
const error = shallowRef<Message | null>(null)
/** Null while no computation is running. */
const fraction = ref<number | null>(null)
const { beginRequest, invalidateRequests } = useLatestRequest()
const view = computed(
  () => interval.value && describePatientInterval(model, interval.value, predicted),
)

async function computeInterval(): Promise<void> {
  const isLatest = beginRequest()
  error.value = null
  fraction.value = 0
  try {
    const result = await invokeChannel('scoring.computeInterval', { modelId: model.id, texts })
    if (isLatest()) interval.value = result
  } catch (cause) {
    if (isLatest()) error.value = toErrorMessage(cause)
  }
  if (isLatest()) fraction.value = null
}

function resetInterval(): void {
  invalidateRequests()
  if (fraction.value !== null) void invokeChannel('scoring.cancelInterval')
  interval.value = error.value = fraction.value = null
}

onEvent('scoring.intervalProgress', (progress) => {
  if (fraction.value !== null) fraction.value = progress
})
watch(() => [model.id, texts], resetInterval)
onScopeDispose(resetInterval)
</script>

<template>
  <p v-if="model.runId === null" class="muted">
    {{ t(`uncertainty.patient.${model.recalibrations.length > 0 ? 'recalibrated' : 'noRun'}`) }}
  </p>
  <div v-else-if="view">
    <strong data-testid="bootstrap-interval">{{ view.limits }}</strong>
    <p class="muted">{{ view.meaning }}</p>
  </div>
  <WorkProgress
    v-else-if="fraction !== null"
    :fraction
    :label="t('explain.analysis.progress')"
    :cancel-text="t('explain.analysis.cancel')"
    @cancel="resetInterval"
  />
  <template v-else>
    <MessageList v-if="error" :messages="[error]" kind="error" />
    <div class="row">
      <el-button @click="computeInterval">{{ t('uncertainty.patient.start') }}</el-button>
      <span class="muted hint">{{ t('uncertainty.patient.hint', { count: REFIT_COUNT }) }}</span>
    </div>
  </template>
</template>

<style scoped>
.hint {
  flex: 1;
}
</style>
