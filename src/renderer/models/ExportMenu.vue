<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { isRegressionMethod } from '#core/predictors/regression-methods'
import type { LibraryModel } from '#core/workspace/library'
import type { SaveResult } from '#ipc/exports'
import { EXPORT_FORMATS, type ExportFormat } from '#ipc/models'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import { confirmAction } from '../components/dialogs'
import { showSaved } from '../components/notify'
import { createWorkbookCaptions } from './workbook-captions'

const { model } = defineProps<{ model: LibraryModel }>()
const isSaving = ref(false)

const formats = computed(() =>
  isRegressionMethod(model.development.candidate.model.method)
    ? ([...EXPORT_FORMATS, 'workbook'] as const)
    : EXPORT_FORMATS,
)

async function exportModel(format: ExportFormat | 'workbook'): Promise<void> {
  const { id, containsPatientRows: includePatientRows } = model
  // A workbook holds coefficients only, so it needs no consent.
  if (format === 'workbook')
    return save(
      invokeChannel('models.exportWorkbook', { id, captions: createWorkbookCaptions(model) }),
    )
  const consent = {
    title: t('library.consent.title'),
    text: t('library.consent.text'),
    action: t('library.consent.action'),
    danger: true,
  }
  if (includePatientRows && !(await confirmAction(consent))) return
  await save(invokeChannel('models.export', { id, includePatientRows, format }))
}

async function save(request: Promise<SaveResult>): Promise<void> {
  isSaving.value = true
  showSaved(await request.finally(() => (isSaving.value = false)))
}
</script>

<template>
  <el-dropdown trigger="click" @command="exportModel">
    <el-button :loading="isSaving">
      {{ t('library.export') }}<el-icon class="el-icon--right"><ArrowDown /></el-icon>
    </el-button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item v-for="format in formats" :key="format" :command="format">
          {{ t(`calculator.export.${format}`) }}
        </el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
</template>
