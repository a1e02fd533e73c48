<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { focusInvalidField } from '../components/refused-field'
import { t } from '../base/i18n'

defineProps<{ title: string; action: string; disabled?: boolean }>()
const emit = defineEmits<{ save: []; close: [] }>()
const body = useTemplateRef('body')

function save(): void {
  if (body.value && !focusInvalidField(body.value)) emit('save')
}
</script>

<template>
  <el-dialog
    model-value
    :title="title"
    width="780"
    top="5vh"
    append-to-body
    :close-on-click-modal="false"
    @close="emit('close')"
  >
    <div ref="body" class="stack body"><slot /></div>
    <template #footer>
      <el-button @click="emit('close')">{{ t('shell.cancel') }}</el-button>
      <el-button type="primary" :disabled="disabled" @click="save">{{ action }}</el-button>
    </template>
  </el-dialog>
</template>

<style scoped>
.body {
  max-height: calc(88vh - 140px);
  padding: 3px;
  overflow-y: auto;
  font-size: 13px;
}
</style>
