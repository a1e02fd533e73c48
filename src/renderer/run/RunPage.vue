<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue'
import { parseRun } from '#core/workspace/records'
import { invokeChannel } from '../base/bridge'
import LoadedView from '../components/LoadedView.vue'
import MessageList from '../components/MessageList.vue'
import PageLayout from '../components/PageLayout.vue'
import { useLoaded } from '../components/use-loaded'
import { formatDate } from '../base/format'
import { t } from '../base/i18n'
import { getStudyTitle, loadStudyEntries } from '../components/study-names'
import RunActions from './RunActions.vue'
import RunTabs from './RunTabs.vue'
import { listCensoringBiasErrors } from '../document/censoring-notes'
import { useLabels } from '../base/labels'

const { runId } = defineProps<{ runId: number }>()

const run = useLoaded(
  () => runId,
  async (id) => parseRun(await invokeChannel('runs.getAsText', id)),
)
useLabels(() => ({
  labels: run.data?.results.labels,
  outcome: run.data?.results.study.outcome,
  outcomeType: run.data?.results.outcomeType,
}))
onMounted(loadStudyEntries)
const candidateIndex = ref(0)
watch(
  () => run.data?.results,
  (results) => {
    const recommended = results?.comparison.recommended
    candidateIndex.value = results?.candidates.findIndex(({ name }) => name === recommended) ?? 0
  },
)
const title = computed(() =>
  run.data
    ? getStudyTitle({ ...run.data, id: run.data.studyId, title: run.data.results.study.title })
    : t('results.title'),
)
const subtitle = computed(() => {
  if (!run.data) return undefined
  const { datasetName, createdAt, results } = run.data
  const facts = t('results.subtitle', {
    outcome: results.study.outcome,
    plan: t(`validation.plans.${results.study.validation.method}.name`),
    date: formatDate(createdAt),
  })
  return title.value.includes(datasetName) ? facts : `${datasetName} · ${facts}`
})
</script>

<template>
  <PageLayout :title="title" :subtitle="subtitle" back="/studies">
    <template #actions><RunActions v-if="run.data" :run="run.data" :candidate-index /></template>
    <LoadedView v-slot="{ data }" :state="run">
      <MessageList :messages="listCensoringBiasErrors(data.results)" kind="error" />
      <RunTabs :key="data.id" v-model:candidate-index="candidateIndex" :run="data" />
    </LoadedView>
  </PageLayout>
</template>
