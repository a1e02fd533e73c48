<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { onUnmounted, ref } from 'vue'
import type { LibraryModel } from '#core/workspace/library'
import type { ChosenFile } from '#ipc/app'
import { invokeChannel } from '../../base/bridge'
import DropZone from '../../components/DropZone.vue'
import { showSaved } from '../../components/notify'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import BatchView from './BatchView.vue'

const { model } = defineProps<{ model: LibraryModel }>()

const source = defineModel<ChosenFile | { text: string }>()
const pasted = ref('')

async function close(): Promise<void> {
  source.value = undefined
  pasted.value = ''
  await invokeChannel('scoring.closeBatch')
}
onUnmounted(close)

async function saveTemplate(): Promise<void> {
  const rows = [[t('scoring.batch.patientColumn'), ...model.predictors.map(({ name }) => name)]]
  showSaved(
    await invokeChannel('exports.csv', {
      name: t('scoring.batch.templateName', { name: model.name }),
      rows,
    }),
  )
}
</script>

<template>
  <BatchView
    v-if="source"
    :key="'token' in source ? source.token : 'pasted'"
    :model="model"
    :source="source"
    @close="close"
  />
  <div v-else class="stack">
    <DropZone
      kind="table"
      :title="t('scoring.batch.drop')"
      :hint="t('scoring.batch.dropHint')"
      @file="source = $event"
    >
      <el-button :icon="Download" @click="saveTemplate">{{
        t('scoring.batch.template')
      }}</el-button>
    </DropZone>
    <SectionCard :title="t('scoring.batch.paste')" :hint="t('scoring.batch.pasteHint')">
      <el-input v-model="pasted" type="textarea" :rows="5" :aria-label="t('scoring.batch.paste')" />
      <div>
        <el-button :disabled="!pasted.trim()" @click="source = { text: pasted }">
          {{ t('scoring.batch.scorePasted') }}
        </el-button>
      </div>
    </SectionCard>
  </div>
</template>
