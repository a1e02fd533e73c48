<script setup lang="ts">
import { ref } from 'vue'
import { NOISE_PROPORTIONS } from '#core/explain/noise/stress-test'
import { invokeChannel, onEvent } from '../base/bridge'
import ChartCard from '../charts/ChartCard.vue'
import DataTable from '../components/DataTable.vue'
import LoadedView from '../components/LoadedView.vue'
import MessageList from '../components/MessageList.vue'
import { showFailure } from '../components/notify'
import SectionCard from '../components/SectionCard.vue'
import { useLoadedOnce } from '../components/use-loaded'
import WorkProgress from '../components/WorkProgress.vue'
import { formatDuration } from '../base/format'
import { t } from '../base/i18n'
import {
  listCandidateNames,
  createStressChart,
  createStressColumns,
  listStressFailures,
} from './stress-views'

const { runId, secondsPerRun } = defineProps<{ runId: number; secondsPerRun: number }>()

const levels = useLoadedOnce(() => invokeChannel('noise.getStressTest', runId))
/** Null while no test is running. */
const fraction = ref<number | null>(null)

async function run(): Promise<void> {
  fraction.value = 0
  await invokeChannel('noise.runStressTest', runId).catch(showFailure)
  await levels.reload()
  fraction.value = null
}

onEvent('noise.stressProgress', (progress) => {
  if (progress.runId !== runId) return
  // The test was started before this view was last opened.
  if (fraction.value === null) void run()
  fraction.value = progress.fraction
})
</script>

<template>
  <SectionCard :title="t('noise.stress.title')" :hint="t('noise.stress.hint')">
    <WorkProgress
      v-if="fraction !== null"
      :fraction
      :label="t('noise.stress.progress')"
      :cancel-text="t('noise.stress.cancel')"
      @cancel="invokeChannel('noise.cancelStressTest', runId)"
    />
    <LoadedView v-else :state="levels">
      <template #default="{ data }">
        <MessageList :messages="listStressFailures(data)" kind="warning" />
        <DataTable
          :name="t('noise.stress.title')"
          :columns="createStressColumns(data)"
          :rows="listCandidateNames(data)"
        />
      </template>
      <template #empty>
        <div class="row">
          <el-button type="primary" @click="run">{{ t('noise.stress.start') }}</el-button>
          <span class="muted">
            {{
              t('noise.stress.cost', {
                time: formatDuration((NOISE_PROPORTIONS.length - 1) * secondsPerRun),
              })
            }}
          </span>
        </div>
      </template>
    </LoadedView>
  </SectionCard>
  <div v-if="levels.data" class="columns">
    <ChartCard
      :title="t('noise.stress.errorTitle')"
      :description="t('noise.stress.errorDescription')"
      :chart="createStressChart(levels.data, 'errorRate')"
    />
    <ChartCard
      :title="t('noise.stress.aucTitle')"
      :description="t('noise.stress.aucDescription')"
      :chart="createStressChart(levels.data, 'auc')"
    />
  </div>
</template>
