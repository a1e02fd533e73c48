<script setup lang="ts">
import { Loading, RefreshLeft } from '@element-plus/icons-vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { ImportOptions } from '#core/import/options'
import { isPasswordError } from '#core/import/password'
import { needsAnswer } from '#core/import/questions'
import type { DataSource } from '#ipc/datasets'
import EmptyState from '../components/EmptyState.vue'
import MessageList from '../components/MessageList.vue'
import PageLayout from '../components/PageLayout.vue'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import ColumnSettings from './ColumnSettings.vue'
import { getNewStudyRoute, formatDatasetSize } from './dataset-actions'
import FileSettings from './FileSettings.vue'
import ImportNotes from './ImportNotes.vue'
import ImportQuestions from './ImportQuestions.vue'
import PasswordForm from './PasswordForm.vue'
import { pendingImport } from './pending-import'
import TableGrid from './TableGrid.vue'
import { useImport } from './use-import'
import { useShownCell } from './use-shown-cell'
import RawLines from './RawLines.vue'
import { useLabels } from '../base/labels'

const props = defineProps<{ name: string; source: DataSource; options: ImportOptions }>()

const router = useRouter()
const {
  state,
  options: chosen,
  canUndo,
  change,
  undo,
  read,
  readWithPassword,
  store,
} = useImport(props.source, props.options)
const back = 'datasetId' in props.source ? `/data/${props.source.datasetId}` : '/data'
const view = ref<'asRead' | 'asWritten'>('asRead')
const column = ref(0)

const tableMetadata = computed(() =>
  state.preview?.error ? undefined : state.preview?.tableMetadata,
)
useLabels(() => tableMetadata.value)
const { shownCell, showCell } = useShownCell(
  () => tableMetadata.value,
  () => (view.value = 'asRead'),
)
const hasOpenQuestion = computed(() => state.preview?.questions.some(needsAnswer))
const canImport = computed(
  () => !state.busy && tableMetadata.value && state.preview?.isComplete && !hasOpenQuestion.value,
)
/** Controls are locked while the preview is stale or the dataset is being stored. */
const isLocked = computed(() => state.busy === 'reading' || state.busy === 'storing')

watch(tableMetadata, (table) => {
  if (column.value >= (table?.names.length ?? Infinity)) column.value = 0
})

async function finishImport(getRoute: (datasetId: number) => string): Promise<void> {
  const datasetId = await store()
  if (datasetId === undefined) return
  await router.replace(getRoute(datasetId))
  pendingImport.value = undefined
}
</script>

<template>
  <PageLayout
    :title="t('data.preview.title', { name })"
    :subtitle="
      tableMetadata && state.preview?.isComplete ? formatDatasetSize(tableMetadata) : undefined
    "
    :back
  >
    <template #actions>
      <el-button :icon="RefreshLeft" :disabled="!canUndo || state.busy === 'storing'" @click="undo">
        {{ t('data.preview.undo') }}
      </el-button>
    </template>
    <PasswordForm
      v-if="isPasswordError(state.error)"
      :error="state.error"
      @submit="readWithPassword"
    />
    <div
      v-else
      class="import"
      :aria-busy="state.busy !== undefined"
      :inert="state.busy === 'storing'"
    >
      <div class="stack main">
        <FileSettings
          :settings="state.settings"
          :options="chosen"
          :is-pasted="'text' in source"
          @change="change"
        />
        <MessageList :messages="state.error ? [state.error] : []" kind="error" />
        <template v-if="state.preview">
          <ImportQuestions
            :questions="state.preview.questions"
            :inert="isLocked"
            @answer="change"
            @show="showCell"
          />
          <el-radio-group
            v-if="tableMetadata && !state.preview.settings.format"
            v-model="view"
            size="small"
            :aria-label="t('data.tabs.table')"
          >
            <el-radio-button value="asRead">{{ t('data.preview.asRead') }}</el-radio-button>
            <el-radio-button value="asWritten">{{ t('data.preview.asWritten') }}</el-radio-button>
          </el-radio-group>
          <TableGrid
            v-if="tableMetadata && view === 'asRead'"
            v-model:column="column"
            :table-metadata
            :shown-cell
          />
          <RawLines
            v-else-if="state.preview.lines.length > 0"
            :lines="state.preview.lines"
            :settings="state.preview.settings"
            @start="change({ headerRow: $event })"
          />
        </template>
        <EmptyState v-else :text="t(state.busy ? 'shell.loading' : 'data.preview.noTable')" />
      </div>
      <div v-if="state.preview && tableMetadata" class="stack side">
        <ColumnSettings
          v-model:column="column"
          :table-metadata
          :options="chosen"
          @change="change"
        />
        <SectionCard :title="t('data.notes.title')" class="notes" tabindex="0">
          <ImportNotes
            :notes="state.preview.notes"
            reversible
            :inert="isLocked"
            @reverse="change"
            @show="showCell"
          />
        </SectionCard>
      </div>
    </div>
    <template #footer>
      <p class="row status muted" role="status">
        <template v-if="state.busy">
          <el-icon class="is-loading" aria-hidden="true"><Loading /></el-icon>
          {{ t(`data.preview.${state.busy}`) }}
        </template>
        <template v-else-if="hasOpenQuestion">{{ t('data.preview.answerFirst') }}</template>
      </p>
      <el-button v-if="state.error && !('text' in source)" @click="read">
        {{ t('data.preview.readAgain') }}
      </el-button>
      <el-button @click="router.push(back)">{{ t('shell.cancel') }}</el-button>
      <el-button :disabled="!canImport" @click="finishImport((id) => `/data/${id}`)">
        {{ t('data.preview.importOnly') }}
      </el-button>
      <el-button type="primary" :disabled="!canImport" @click="finishImport(getNewStudyRoute)">
        {{ t('data.preview.importAndStudy') }}
      </el-button>
    </template>
  </PageLayout>
</template>

<style scoped>
.import {
  display: flex;
  flex: 1;
  gap: 16px;
  min-height: 420px;
}
.main {
  flex: 1;
  min-width: 0;
}
.side {
  width: 340px;
}
.notes {
  flex: 1 1 0;
  min-height: 110px;
  overflow: auto;
}
.status {
  margin-right: auto;
}
</style>
