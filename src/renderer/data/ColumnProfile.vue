<script setup lang="ts">
import { computed } from 'vue'
import type { TableMetadata } from '#ipc/datasets'
import { invokeChannel } from '../base/bridge'
import ChartCard from '../charts/ChartCard.vue'
import HelpTerm from '../components/HelpTerm.vue'
import LoadedView from '../components/LoadedView.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import { createDistributionChart, listProfileStatistics, MAX_BARS } from './profile-views'
import { formatColumnChoice } from '../base/labels'

const { datasetId, tableMetadata, column } = defineProps<{
  datasetId: number
  tableMetadata: TableMetadata
  column: number
}>()
defineEmits<{ show: [] }>()

// Load `name` with the profile, so that it never labels another column's statistics.
const state = useLoaded(
  () => ({ id: datasetId, column }),
  async (request) => ({
    name: tableMetadata.names[request.column],
    type: tableMetadata.types[request.column],
    profile: await invokeChannel('datasets.profileColumn', request),
  }),
  { keep: true },
)
const chart = computed(
  () => state.data && createDistributionChart(state.data.profile, state.data.name, state.data.type),
)
const hint = computed(() => {
  const { summary, distinctCount: distinct = 0 } = state.data?.profile ?? {}
  if (summary) return t('data.profile.histogramHint')
  const code = distinct > MAX_BARS ? 'data.profile.commonestHint' : 'data.profile.levelsHint'
  return t(code, { count: MAX_BARS })
})
</script>

<template>
  <LoadedView v-slot="{ data }" :state class="profile">
    <SectionCard :title="formatColumnChoice(data.name)" :hint="t(`data.types.${data.type}`)">
      <template #actions>
        <el-button size="small" @click="$emit('show')">{{
          t('data.profile.showInTable')
        }}</el-button>
      </template>
      <dl>
        <div
          v-for="{ label, text, help } in listProfileStatistics(
            data.profile,
            data.type,
            tableMetadata.rowCount,
          )"
          :key="label"
        >
          <dt class="muted">
            <HelpTerm v-if="help" :help>{{ label }}</HelpTerm>
            <template v-else>{{ label }}</template>
          </dt>
          <dd>{{ text }}</dd>
        </div>
      </dl>
    </SectionCard>
    <ChartCard v-if="chart" :title="t('data.profile.distribution')" :description="hint" :chart />
  </LoadedView>
</template>

<style scoped>
.profile {
  flex: 1;
  overflow: auto;
}
dl {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 8px var(--gap);
  margin: 0;
}
dt {
  font-size: 12px;
}
dd {
  margin: 0;
  font-size: 15px;
  font-variant-numeric: tabular-nums;
}
</style>
