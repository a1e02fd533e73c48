<script setup lang="ts">
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { invokeChannel } from '../base/bridge'
import LoadedView from '../components/LoadedView.vue'
import PageLayout from '../components/PageLayout.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import ColumnList from './ColumnList.vue'
import ColumnProfile from './ColumnProfile.vue'
import { formatDatasetSize } from './dataset-actions'
import DatasetButtons from './DatasetButtons.vue'
import DatasetOrigin from './DatasetOrigin.vue'
import MissingValues from './MissingValues.vue'
import TableGrid from './TableGrid.vue'
import { useShownCell } from './use-shown-cell'
import { useLabels } from '../base/labels'

const { datasetId } = defineProps<{ datasetId: number }>()

const router = useRouter()
const tab = ref('table')
const column = ref(0)
const state = useLoaded(
  () => datasetId,
  (id) => invokeChannel('datasets.open', id),
)
useLabels(() => state.data?.tableMetadata)
const { shownCell, showCell } = useShownCell(
  () => state.data?.tableMetadata,
  () => (tab.value = 'table'),
)
const missingness = useLoaded(
  () => datasetId,
  (id) => invokeChannel('datasets.getMissingness', id),
)
watch(
  () => datasetId,
  () => (column.value = 0),
)
watch(tab, (name) => {
  if (name !== 'table') shownCell.value = undefined
})
</script>

<template>
  <PageLayout
    :title="state.data?.name ?? t('shell.sections.data')"
    :subtitle="state.data && formatDatasetSize(state.data.tableMetadata)"
    back="/data"
  >
    <template v-if="state.data" #actions>
      <DatasetButtons
        :dataset="state.data"
        @renamed="state.reload"
        @deleted="router.replace('/data')"
      />
    </template>
    <LoadedView v-slot="{ data }" :state class="dataset">
      <el-tabs v-model="tab">
        <el-tab-pane name="table" :label="t('data.tabs.table')" class="filling">
          <TableGrid
            v-if="tab === 'table'"
            v-model:column="column"
            :table-metadata="data.tableMetadata"
            :shown-cell
            @open="tab = 'columns'"
          />
        </el-tab-pane>
        <el-tab-pane name="columns" :label="t('data.tabs.columns')" class="filling" lazy>
          <ColumnList
            v-model:column="column"
            :table-metadata="data.tableMetadata"
            :missing-counts="missingness.data?.counts"
          />
          <ColumnProfile
            :dataset-id
            :table-metadata="data.tableMetadata"
            :column
            @show="tab = 'table'"
          />
        </el-tab-pane>
        <el-tab-pane name="missing" :label="t('data.tabs.missing')" lazy>
          <LoadedView v-slot="{ data: found }" :state="missingness">
            <MissingValues :table-metadata="data.tableMetadata" :missingness="found" />
          </LoadedView>
        </el-tab-pane>
        <el-tab-pane
          name="notes"
          :label="`${t('data.notes.title')} (${data.origin.questions.length + data.origin.notes.length})`"
          lazy
        >
          <DatasetOrigin :dataset="data" @show="showCell" />
        </el-tab-pane>
      </el-tabs>
    </LoadedView>
  </PageLayout>
</template>

<style scoped>
.dataset,
.el-tabs {
  flex: 1;
  min-height: 0;
}
.el-tabs {
  margin-top: -10px;
}
.el-tabs :deep(.el-tabs__content) {
  flex: 1 1 0;
  overflow: auto;
}
.filling {
  display: flex;
  gap: var(--gap);
  height: 100%;
}
</style>
