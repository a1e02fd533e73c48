<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { ref } from 'vue'
import { LANGUAGES } from '#locales/codes'
import { invokeChannel } from '../../base/bridge'
import { t } from '../../base/i18n'
import { showFailure, showSaved } from '../../components/notify'

const REPORTS = LANGUAGES.flatMap((language) =>
  (['pdf', 'docx'] as const).map((format) => ({ language, format })),
)

const { modelId } = defineProps<{ modelId: number }>()
const isSaving = ref(false)

async function saveReport(report: (typeof REPORTS)[number]): Promise<void> {
  isSaving.value = true
  const request = { id: modelId, paper: 'A4', ...report } as const
  await invokeChannel('modelReports.exportDocument', request).then(showSaved, showFailure)
  isSaving.value = false
}
</script>

<template>
  <el-dropdown trigger="click" @command="saveReport">
    <el-button :loading="isSaving">
      {{ t('external.model.report') }}<el-icon class="el-icon--right"><ArrowDown /></el-icon>
    </el-button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item v-for="(report, index) in REPORTS" :key="index" :command="report">
          {{
            t(`external.model.formats.${report.format}`, {
              language: t(`shell.languages.${report.language}`),
            })
          }}
        </el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
</template>
