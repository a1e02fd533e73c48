<script setup lang="ts">
import { Upload } from '@element-plus/icons-vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { UserError } from '#core/base/messages'
import { registerFile } from '../base/bridge'
import { t } from '../base/i18n'
import { tableScorer } from '../base/dropped-tables'
import { getFileKind, openFile } from '../data/open-file'

const router = useRouter()
const isDragging = ref(false)

// The shell lives as long as the window. Dragged text is left to the field under it.
window.addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  isDragging.value = true
})
window.addEventListener('dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) isDragging.value = false
})
window.addEventListener('drop', (event) => {
  if (!isDragging.value) return
  event.preventDefault()
  isDragging.value = false
  void openDroppedFiles([...(event.dataTransfer?.files ?? [])])
})

async function openDroppedFiles(files: File[]): Promise<void> {
  if (files.length === 0) throw new UserError('shell.errors.notAFile')
  if (files.length > 1) throw new UserError('shell.errors.oneFile')
  const file = await registerFile(files[0])
  const kind = getFileKind(file)
  if (kind === 'table' && tableScorer.value) tableScorer.value(file)
  else await openFile(router, kind, file)
}
</script>

<template>
  <div v-if="isDragging" class="veil">
    <el-icon :size="36" aria-hidden="true"><Upload /></el-icon>
    {{ t(tableScorer ? 'shell.drop.score' : 'shell.drop.open') }}
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 8px;
  z-index: 9999;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 8px;
  border: 2px dashed var(--accent);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--accent-fill) 94%, transparent);
  color: var(--accent);
  font-size: 17px;
  font-weight: 600;
  pointer-events: none;
}
</style>
