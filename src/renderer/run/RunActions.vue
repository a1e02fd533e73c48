<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { defineAsyncComponent, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { StoredRun } from '#core/workspace/records'
import type { SaveResult } from '#ipc/exports'
import { invokeChannel } from '../base/bridge'
import { confirmAction } from '../components/dialogs'
import { showFailure, showSaved } from '../components/notify'
import { getLanguage, t } from '../base/i18n'
import { createCopy } from '../studies/study-actions'
import { getStudyTitle } from '../components/study-names'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))
const FILES = { predictions: 'runs.exportPredictions', results: 'runs.exportResults' } as const

const { run, candidateIndex } = defineProps<{ run: StoredRun; candidateIndex: number }>()

const router = useRouter()
const isExporting = ref(false)
const saving = ref<'report' | 'file' | null>(null)

async function save(kind: 'report' | 'file', saved: Promise<SaveResult>): Promise<void> {
  saving.value = kind
  await saved.then(showSaved, showFailure)
  saving.value = null
}

function savePdf(): Promise<void> {
  const candidate = run.results.candidates[candidateIndex].name
  const format = { format: 'pdf', language: getLanguage(), paper: 'A4' } as const
  return save(
    'report',
    invokeChannel('reports.exportDocument', { runId: run.id, candidate, ...format }),
  )
}

async function copyStudy(): Promise<void> {
  const { study } = run.results
  const title = getStudyTitle({ ...run, id: run.studyId, title: study.title })
  const id = await createCopy(run.datasetId, study, title)
  await router.push(`/studies/${id}`)
}

async function deleteRun(): Promise<void> {
  const isConfirmed = await confirmAction({
    title: t('results.actions.deleteTitle'),
    text: t('results.actions.deleteText'),
    action: t('shell.delete'),
    danger: true,
  })
  if (!isConfirmed) return
  await invokeChannel('runs.delete', run.id)
  await router.replace('/studies')
}
</script>

<template>
  <el-button text @click="deleteRun">{{ t('shell.delete') }}</el-button>
  <el-button @click="copyStudy">{{ t('results.actions.copy') }}</el-button>
  <el-dropdown
    trigger="click"
    @command="(file: keyof typeof FILES) => save('file', invokeChannel(FILES[file], run.id))"
  >
    <el-button :loading="saving === 'file'">
      {{ t('results.actions.exportData') }}<el-icon class="el-icon--right"><ArrowDown /></el-icon>
    </el-button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item v-for="(_, file) in FILES" :key="file" :command="file">
          {{ t(`results.actions.${file}`) }}
        </el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
  <el-button :loading="saving === 'report'" @click="savePdf">
    {{ t('results.actions.report') }}
  </el-button>
  <el-button type="primary" @click="isExporting = true">{{ t('exports.dialog.open') }}</el-button>
  <ExportDialog v-if="isExporting" :run :candidate-index @close="isExporting = false" />
</template>
