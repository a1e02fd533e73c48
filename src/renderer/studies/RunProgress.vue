<script setup lang="ts">
import { computed } from 'vue'
import { createMessage } from '#core/base/messages'
import type { RunState } from '#core/run/progress'
import { invokeChannel } from '../base/bridge'
import MessageList from '../components/MessageList.vue'
import { formatDuration, formatNumber } from '../base/format'
import { translateMessage, t } from '../base/i18n'
import { isRunActive } from './run-states'
import StoppedRun from './StoppedRun.vue'

const { state } = defineProps<{ state: RunState }>()

const progress = computed(() => (state.status === 'running' ? state.progress : null))
const details = computed(() => {
  if (!progress.value) return ''
  const { candidate, fitsDone, fitCount, secondsLeft } = progress.value
  const fits = { done: formatNumber(fitsDone), count: formatNumber(fitCount) }
  const parts = [
    candidate,
    fitCount > 0 && t('wizard.run.fits', fits),
    secondsLeft !== null && t('wizard.run.left', { time: formatDuration(secondsLeft) }),
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <div v-if="isRunActive(state)" class="progress">
    <p>
      <strong role="status">
        {{ t(progress ? `run.stages.${progress.stage}` : 'wizard.run.waiting') }}
      </strong>
      <span class="muted">{{ details }}</span>
    </p>
    <el-progress
      :percentage="Math.floor(100 * (progress?.fraction ?? 0))"
      :stroke-width="8"
      :aria-label="t('wizard.run.progress')"
    />
    <el-button @click="invokeChannel('runs.cancel', state.studyId)">{{
      t('wizard.run.cancel')
    }}</el-button>
  </div>
  <StoppedRun
    v-else-if="state.status === 'interrupted' || state.status === 'unsaved'"
    :state="state"
  />
  <MessageList
    v-else-if="state.status === 'failed'"
    :messages="[createMessage('wizard.run.failed', { cause: translateMessage(state.cause) })]"
    kind="error"
  />
  <MessageList
    v-else-if="state.status === 'cancelled'"
    :messages="[createMessage('wizard.run.cancelled')]"
  />
</template>

<style scoped>
.progress {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 8px;
  font-variant-numeric: tabular-nums;
}
strong {
  margin-right: 12px;
  font-weight: 600;
}
/* Gliding would redraw the page all through the run, at the fits' expense. */
.el-progress :deep(.el-progress-bar__inner) {
  transition: none;
}
.el-button {
  grid-area: 1 / 2 / 3;
}
</style>
