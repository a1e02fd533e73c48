<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { ref } from 'vue'
import { DEFAULT_FIGURE_SETTINGS, type FigureSettings } from '#core/report/figures'
import type { SaveResult } from '#ipc/exports'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import BusyButton from '../components/BusyButton.vue'
import { showFailure, showSaved } from '../components/notify'
import { isChartEmpty, type Chart } from './chart'
import { figureSettings } from './figure-settings'
import FigureSettingsFields from './FigureSettingsFields.vue'
import { renderFigure } from './images'

const { title, charts } = defineProps<{
  title: string
  /** Several are exported as lettered panels. */
  charts: readonly Chart[]
}>()

const isDialogOpen = ref(false)

async function exportFigure(settings: FigureSettings): Promise<SaveResult> {
  return invokeChannel('exports.figure', await renderFigure(title, charts, settings))
}

const EXPORTS = {
  svg: () => exportFigure({ ...DEFAULT_FIGURE_SETTINGS, format: 'svg' }),
  png: () => exportFigure({ ...DEFAULT_FIGURE_SETTINGS, format: 'png' }),
  csv: () =>
    invokeChannel('exports.csv', { name: title, rows: charts.flatMap(({ rows }) => rows) }),
}

async function exportForJournal(): Promise<void> {
  const name = await exportFigure({ ...figureSettings })
  showSaved(name)
  isDialogOpen.value = name === null
}
</script>

<template>
  <el-dropdown trigger="click" :disabled="charts.every(isChartEmpty)">
    <el-button
      text
      size="small"
      :icon="Download"
      :disabled="charts.every(isChartEmpty)"
      :aria-label="t('shell.exportNamed', { name: title })"
    >
      {{ t('shell.export') }}
    </el-button>
    <template #dropdown>
      <el-dropdown-menu>
        <el-dropdown-item @click="isDialogOpen = true">
          {{ t('exports.figure.forJournal') }}
        </el-dropdown-item>
        <el-dropdown-item
          v-for="(save, kind) in EXPORTS"
          :key="kind"
          @click="save().then(showSaved, showFailure)"
        >
          {{ t(`shell.chart.${kind}`) }}
        </el-dropdown-item>
      </el-dropdown-menu>
    </template>
  </el-dropdown>
  <el-dialog
    v-if="isDialogOpen"
    v-model="isDialogOpen"
    :title="t('shell.exportNamed', { name: title })"
    width="780"
    top="5vh"
    append-to-body
  >
    <FigureSettingsFields :preview-charts="charts" />
    <template #footer>
      <el-button @click="isDialogOpen = false">{{ t('shell.cancel') }}</el-button>
      <BusyButton type="primary" :action="exportForJournal">{{ t('shell.export') }}</BusyButton>
    </template>
  </el-dialog>
</template>
