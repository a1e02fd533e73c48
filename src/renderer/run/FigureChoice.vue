<!-- Chooses among a report's figures, and how they are exported. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_PANELS } from '#core/report/figures'
import type { FigureRequest } from '#ipc/print'
import type { ReportRef } from '#ipc/reports'
import { t } from '../base/i18n'
import { figureSettings } from '../charts/figure-settings'
import FigureSettingsFields from '../charts/FigureSettingsFields.vue'
import LoadedView from '../components/LoadedView.vue'
import { useLoaded } from '../components/use-loaded'
import { listCharts, listFigures } from '../document/figures'
import { formatCaption } from '../document/numbering'
import { loadReportDocument } from './load-document'

const { reportRef } = defineProps<{ reportRef: ReportRef }>()

const figures = useLoaded(
  () => reportRef,
  async (request) => listFigures((await loadReportDocument(request)).blocks),
)
const indexes = ref<number[]>([])
watch(
  () => figures.data,
  (data = []) => (indexes.value = [...data.keys()]),
)
const isCombined = ref(false)

/** The charts of each file. */
const files = computed(() => {
  const selected = (figures.data ?? []).filter((_, index) => indexes.value.includes(index))
  return isCombined.value ? [selected.flatMap(listCharts)] : selected.map(listCharts)
})
const hasTooManyPanels = computed(() => isCombined.value && files.value[0].length > MAX_PANELS)

/** Null until the choice is valid. */
const request = computed((): FigureRequest | null =>
  indexes.value.length === 0 || hasTooManyPanels.value
    ? null
    : {
        settings: { ...figureSettings },
        indexes: [...indexes.value],
        isCombined: isCombined.value,
      },
)
defineExpose({ request })

function toggleAll(): void {
  const allIndexes = [...(figures.data ?? []).keys()]
  indexes.value = indexes.value.length === allIndexes.length ? [] : allIndexes
}
</script>

<template>
  <LoadedView v-slot="{ data }" :state="figures">
    <FigureSettingsFields :preview-charts="hasTooManyPanels ? [] : (files[0] ?? [])">
      <el-checkbox v-model="isCombined">{{ t('exports.figure.combine') }}</el-checkbox>
    </FigureSettingsFields>
    <div class="row">
      <el-checkbox :model-value="indexes.length === data.length" @change="toggleAll">
        {{ t('exports.figure.all') }}
      </el-checkbox>
      <p v-if="hasTooManyPanels" class="muted" role="status">
        {{ t('exports.figure.tooManyPanels', { count: MAX_PANELS }) }}
      </p>
    </div>
    <el-checkbox-group
      v-model="indexes"
      class="figures"
      :aria-label="t('exports.dialog.outputs.figures')"
    >
      <el-checkbox
        v-for="(figure, index) in data"
        :key="index"
        :value="index"
        :title="formatCaption(figure)"
      >
        {{ formatCaption(figure) }}
      </el-checkbox>
    </el-checkbox-group>
  </LoadedView>
</template>

<style scoped>
.el-checkbox {
  height: 24px;
}
.figures {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  margin-top: -10px;
}
.figures :deep(.el-checkbox__label) {
  overflow: hidden;
  line-height: 24px;
  text-overflow: ellipsis;
}
</style>
