<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { invokeChannel } from '../../base/bridge'
import { t, translateMessage } from '../../base/i18n'
import BusyButton from '../../components/BusyButton.vue'
import CalloutBox from '../../components/CalloutBox.vue'
import LoadedView from '../../components/LoadedView.vue'
import { useLoadedOnce } from '../../components/use-loaded'
import BlockList from '../../document/BlockList.vue'
import type { StoredTabProps } from '../../document/tab-props'
import CohortResults from '../../results/external/CohortResults.vue'
import {
  createValidationTable,
  listUnresolvedFailures,
} from '../../results/external/validation-table'

const { stored } = defineProps<StoredTabProps>()
const router = useRouter()

const candidateRef = { runId: stored.runId, candidate: stored.candidate }
const summary = useLoadedOnce(() => invokeChannel('modelReports.getValidation', candidateRef))
const cohortIndex = ref(0)

async function addCohort(): Promise<void> {
  const id = await invokeChannel('models.addFromRun', candidateRef)
  await router.push({ path: `/models/${id}`, query: { tab: 'external' } })
}
</script>

<template>
  <LoadedView v-slot="{ data }" :state="summary">
    <CalloutBox
      tone="error"
      :items="
        listUnresolvedFailures(data, candidate).map(({ name, cause }) =>
          t('external.failed', { name, cause: translateMessage(cause) }),
        )
      "
    />
    <BlockList :blocks="[createValidationTable(data)]" />
    <div class="row">
      <el-radio-group
        v-if="data.cohorts.length > 1"
        v-model="cohortIndex"
        :aria-label="t('external.wizard.title')"
      >
        <el-radio-button v-for="({ name }, index) in data.cohorts" :key="index" :value="index">
          {{ name }}
        </el-radio-button>
      </el-radio-group>
      <BusyButton :action="addCohort">{{ t('library.external.another') }}</BusyButton>
    </div>
    <CohortResults
      v-if="data.cohorts.length > 0"
      :key="cohortIndex"
      :model="data.model"
      :cohort="data.cohorts[cohortIndex]"
    />
  </LoadedView>
</template>
