<script setup lang="ts">
import { computed, ref } from 'vue'
import { createMessage } from '#core/base/messages'
import type { RunState } from '#core/run/progress'
import { invokeChannel } from '../base/bridge'
import { confirmAction } from '../components/dialogs'
import MessageList from '../components/MessageList.vue'
import { formatNumber } from '../base/format'
import { translateMessage, t } from '../base/i18n'

const { state } = defineProps<{ state: RunState & { status: 'interrupted' | 'unsaved' } }>()

const busy = ref(false)
const statusMessage = computed(() => {
  if (state.status === 'unsaved')
    return createMessage('workspace.run.unsaved', { cause: translateMessage(state.cause) })
  return state.fitsKept > 0
    ? createMessage('workspace.run.interrupted', { count: formatNumber(state.fitsKept) })
    : createMessage('workspace.run.interruptedEarly')
})

async function resumeRun(): Promise<void> {
  busy.value = true
  await invokeChannel('runs.resume', state.studyId).finally(() => (busy.value = false))
}

async function discardRun(): Promise<void> {
  const isConfirmed = await confirmAction({
    title: t('workspace.run.discardTitle'),
    text: t('workspace.run.discardText'),
    action: t('workspace.run.discard'),
    danger: true,
  })
  if (isConfirmed) await invokeChannel('runs.cancel', state.studyId)
}
</script>

<template>
  <div class="stopped">
    <MessageList
      :messages="[statusMessage]"
      :kind="state.status === 'unsaved' ? 'error' : 'warning'"
    />
    <el-button type="primary" :loading="busy" @click="resumeRun">
      {{ t(state.status === 'unsaved' ? 'workspace.run.saveAgain' : 'workspace.run.resume') }}
    </el-button>
    <el-button :disabled="busy" @click="discardRun">{{ t('workspace.run.discard') }}</el-button>
  </div>
</template>

<style scoped>
.stopped {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 8px;
}
.el-button {
  margin: 0;
}
</style>
