<script setup lang="ts">
import { Plus, RefreshLeft, RefreshRight } from '@element-plus/icons-vue'
import { computed, ref, watch } from 'vue'
import type { Step, StepKind } from '#core/prepare/spec'
import { STEP_KINDS } from '#core/prepare/steps/registry'
import type { GridRow } from '#ipc/datasets'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import BusyButton from '../components/BusyButton.vue'
import LoadedView from '../components/LoadedView.vue'
import { showSaved } from '../components/notify'
import { formatDatasetSize } from '../data/dataset-actions'
import TableGrid from '../data/TableGrid.vue'
import CopyStepsDialog from './CopyStepsDialog.vue'
import DataChecks from './DataChecks.vue'
import { createBlankStep, createCellCorrection } from './new-steps'
import StepForm from './StepForm.vue'
import StepItems from './StepItems.vue'
import { usePreparation } from './use-preparation'

const { datasetId, initialSteps } = defineProps<{ datasetId: number; initialSteps: Step[] }>()
/** `ready` is false while a step is being edited or has an error. */
const emit = defineEmits<{ change: [steps: Step[]]; ready: [isReady: boolean] }>()

const preparation = usePreparation(datasetId, initialSteps)
const {
  steps,
  edit,
  selectedIndex,
  completeStep,
  preview,
  fullPreview,
  canUndo,
  canRedo,
  setSteps,
  addStep,
} = preparation
const columnIndex = ref(0)
const isCopying = ref(false)
/** Remounts the form for each step that is opened. */
const formKey = ref(0)

const isEditShown = computed(
  () => Boolean(completeStep.value) && preview.data?.steps.length === (edit.value?.index ?? -1) + 1,
)
const gridTitle = computed(() => {
  if (edit.value) return t('prepare.preview')
  const number = (selectedIndex.value ?? -1) + 1
  return number > 0 ? t('prepare.afterStep', { number }) : t('prepare.afterAll')
})

watch(steps, (changed) => emit('change', changed))
watch(
  () => !edit.value && fullPreview.value?.error === null,
  (isReady) => emit('ready', isReady),
  { immediate: true },
)
// Scroll to the column that the last shown step writes.
watch(
  () => preview.data,
  (data) => {
    const names = data?.tableMetadata.names ?? []
    const outputIndex = names.indexOf(data?.reports.at(-1)?.outputs[0] ?? '')
    columnIndex.value =
      outputIndex >= 0 ? outputIndex : Math.max(0, Math.min(columnIndex.value, names.length - 1))
  },
)

function openForm(step: Step): void {
  formKey.value++
  addStep(step)
}

function addBlankStep(kind: StepKind): void {
  openForm(createBlankStep(kind, preview.data?.tableMetadata.names[columnIndex.value] ?? ''))
}

function correctCell(index: number, { rowNumber }: GridRow, text: string | null): void {
  const { names = [], types = [] } = preview.data?.tableMetadata ?? {}
  if (!edit.value) openForm(createCellCorrection(names[index], types[index], rowNumber, text))
}

function copySteps(copied: Step[]): void {
  isCopying.value = false
  setSteps([...steps.value, ...copied])
}

async function exportTable(): Promise<void> {
  showSaved(await invokeChannel('prepare.exportTable', { datasetId, prepare: steps.value }))
}
</script>

<template>
  <div class="editor">
    <section class="panel">
      <StepForm
        v-if="edit"
        :key="formKey"
        :source="{ datasetId, prepare: steps.slice(0, edit.index) }"
        :step="edit.step"
        :is-complete="Boolean(completeStep)"
        :report="isEditShown ? preview.data?.reports[edit.index] : undefined"
        :error="isEditShown ? (preview.data?.error ?? null) : null"
        @patch="preparation.patchStep"
        @apply="preparation.applyEdit"
        @cancel="edit = null"
      />
      <template v-else>
        <div class="row">
          <el-dropdown
            trigger="click"
            placement="bottom-start"
            :persistent="false"
            @command="addBlankStep"
          >
            <el-button type="primary" :icon="Plus">{{ t('prepare.addStep') }}</el-button>
            <template #dropdown>
              <el-dropdown-menu>
                <el-dropdown-item v-for="kind in STEP_KINDS" :key="kind" :command="kind">{{
                  t(`prepare.kinds.${kind}`)
                }}</el-dropdown-item>
              </el-dropdown-menu>
            </template>
          </el-dropdown>
          <el-button text @click="isCopying = true">{{ t('prepare.copy.button') }}</el-button>
          <span class="spacer" />
          <el-button
            text
            circle
            :icon="RefreshLeft"
            :disabled="!canUndo"
            :title="t('shell.menu.undo')"
            :aria-label="t('shell.menu.undo')"
            @click="preparation.undo"
          />
          <el-button
            text
            circle
            :icon="RefreshRight"
            :disabled="!canRedo"
            :title="t('shell.menu.redo')"
            :aria-label="t('shell.menu.redo')"
            @click="preparation.redo"
          />
        </div>
        <div class="list stack" tabindex="0" role="region" :aria-label="t('prepare.stepList')">
          <StepItems
            v-if="steps.length > 0"
            v-model:selected="selectedIndex"
            :steps
            :preview="fullPreview"
            @change="setSteps"
            @edit="edit = { index: $event, isNew: false, step: steps[$event] }"
          />
          <p v-else class="muted">{{ t('prepare.hint') }} {{ t('prepare.optional') }}</p>
          <DataChecks
            v-if="fullPreview?.error === null"
            :dataset-id
            :steps
            @fix="setSteps([...steps, $event])"
          />
        </div>
      </template>
    </section>
    <LoadedView v-slot="{ data }" :state="preview" class="table">
      <div class="row">
        <h2>{{ gridTitle }}</h2>
        <span class="muted" data-testid="prepared-size">{{
          formatDatasetSize(data.tableMetadata)
        }}</span>
        <span class="spacer" />
        <span v-if="!edit" class="muted">{{ t('prepare.cellHint') }}</span>
        <BusyButton
          text
          :disabled="Boolean(edit) || fullPreview?.error !== null"
          :action="exportTable"
          >{{ t('shell.exportCsv') }}</BusyButton
        >
      </div>
      <TableGrid
        v-model:column="columnIndex"
        :table-metadata="data.tableMetadata"
        @edit="correctCell"
      />
    </LoadedView>
    <CopyStepsDialog v-if="isCopying" @copy="copySteps" @close="isCopying = false" />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / 400px minmax(0, 1fr);
  gap: var(--gap);
  min-height: 320px;
}
.panel {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.list {
  overflow-y: auto;
}
.table {
  gap: 4px;
}
.spacer {
  flex: 1;
}
</style>
