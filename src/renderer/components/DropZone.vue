<script setup lang="ts">
import { Upload } from '@element-plus/icons-vue'
import type { ChosenFile, OpenKind } from '#ipc/app'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'

// A visual prompt only: the shell handles drops anywhere in the window.
const { kind } = defineProps<{ kind: OpenKind; title: string; hint?: string }>()
const emit = defineEmits<{ file: [file: ChosenFile] }>()

async function browse(): Promise<void> {
  const file = await invokeChannel('app.chooseFile', kind)
  if (file) emit('file', file)
}
</script>

<template>
  <div class="drop-zone">
    <el-icon :size="26" class="muted" aria-hidden="true"><Upload /></el-icon>
    <strong>{{ title }}</strong>
    <p v-if="hint" class="muted">{{ hint }}</p>
    <div class="row">
      <el-button type="primary" @click="browse">{{ t('shell.chooseFile') }}</el-button>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.drop-zone {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 6px;
  padding: 24px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: center;
}
strong {
  font-size: 14px;
  font-weight: 600;
}
.row {
  margin-top: 6px;
}
</style>
