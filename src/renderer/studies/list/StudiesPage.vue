<script setup lang="ts">
import { FolderOpened, Plus } from '@element-plus/icons-vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { invokeChannel, onEvent } from '../../base/bridge'
import EmptyState from '../../components/EmptyState.vue'
import ListPager from '../../components/ListPager.vue'
import LoadedView from '../../components/LoadedView.vue'
import PageLayout from '../../components/PageLayout.vue'
import { useLoadedOnce } from '../../components/use-loaded'
import { getNewStudyRoute } from '../../data/dataset-actions'
import { t } from '../../base/i18n'
import { chooseAndOpen, isOpeningStudy } from '../../data/open-file'
import { loadStudyEntries } from '../../components/study-names'
import StudyCard from './StudyCard.vue'

const PAGE_SIZE = 20

const router = useRouter()
const page = ref(1)
const datasets = useLoadedOnce(() => invokeChannel('datasets.list'))
const studies = useLoadedOnce(async () => {
  const [entries, runs] = await Promise.all([loadStudyEntries(), invokeChannel('runs.list')])
  const runsByStudyId = Map.groupBy(runs, ({ studyId }) => studyId)
  return entries.map((entry) => ({ entry, runs: runsByStudyId.get(entry.id) ?? [] }))
})

onEvent('runs.changed', ({ status }) => status === 'done' && studies.reload())
</script>

<template>
  <PageLayout :title="t('shell.sections.studies')">
    <template #actions>
      <el-button
        :icon="FolderOpened"
        :loading="isOpeningStudy"
        @click="chooseAndOpen(router, 'study')"
      >
        {{ t('wizard.list.open') }}
      </el-button>
      <el-dropdown
        v-if="datasets.data?.length"
        trigger="click"
        max-height="360"
        @command="(id: number) => router.push(getNewStudyRoute(id))"
      >
        <el-button type="primary" :icon="Plus">{{ t('wizard.list.new') }}</el-button>
        <template #dropdown>
          <el-dropdown-menu>
            <el-dropdown-item v-for="{ id, name } in datasets.data" :key="id" :command="id">
              {{ name }}
            </el-dropdown-item>
          </el-dropdown-menu>
        </template>
      </el-dropdown>
    </template>
    <LoadedView :state="studies">
      <template #default="{ data }">
        <StudyCard
          v-for="{ entry, runs } in data.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)"
          :key="entry.id"
          :entry="entry"
          :runs="runs"
          @changed="studies.reload"
        />
        <ListPager v-model="page" :total="data.length" :size="PAGE_SIZE" />
      </template>
      <template #empty>
        <EmptyState :title="t('wizard.list.emptyTitle')" :text="t('wizard.list.emptyText')">
          <el-button @click="router.push('/data')">{{ t('wizard.list.toData') }}</el-button>
        </EmptyState>
      </template>
    </LoadedView>
  </PageLayout>
</template>
