<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Message } from '#core/base/messages'
import type { Step } from '#core/prepare/spec'
import { invokeChannel } from '../../base/bridge'
import { t, translateMessage } from '../../base/i18n'
import LoadedView from '../../components/LoadedView.vue'
import { toErrorMessage } from '../../components/notify'
import PageLayout from '../../components/PageLayout.vue'
import { useLoaded } from '../../components/use-loaded'
import PreparationEditor from '../../prepare/PreparationEditor.vue'
import { getStudyTitle } from '../../components/study-names'

const { studyId } = defineProps<{ studyId: number }>()

const router = useRouter()
const stored = useLoaded(
  () => studyId,
  (id) => invokeChannel('studies.get', id),
)
const isReady = ref(false)
const saveFailure = shallowRef<Message | null>(null)
let latestSteps: Step[] = []

async function saveSteps(steps: Step[]): Promise<void> {
  latestSteps = steps
  const { prepare: _previous, ...study } = stored.data?.study ?? {}
  const request = { id: studyId, study: steps.length > 0 ? { ...study, prepare: steps } : study }
  saveFailure.value = await invokeChannel('studies.update', request).then(
    () => null,
    toErrorMessage,
  )
}
</script>

<template>
  <PageLayout
    :title="t('prepare.title')"
    :subtitle="stored.data && getStudyTitle(stored.data)"
    :back="isReady ? `/studies/${studyId}` : '/studies'"
  >
    <template #actions>
      <el-button type="primary" :disabled="!isReady" @click="router.push(`/studies/${studyId}`)">{{
        t('prepare.done')
      }}</el-button>
    </template>
    <p v-if="saveFailure" role="alert" class="faulty">
      {{ t('wizard.notSaved', { cause: translateMessage(saveFailure) }) }}
      <el-button link type="primary" @click="saveSteps(latestSteps)">{{
        t('wizard.saveAgain')
      }}</el-button>
    </p>
    <PreparationEditor
      v-if="stored.data"
      :key="studyId"
      :dataset-id="stored.data.datasetId"
      :initial-steps="stored.data.study.prepare ?? []"
      @change="saveSteps"
      @ready="isReady = $event"
    />
    <LoadedView v-else :state="stored" />
  </PageLayout>
</template>

<style scoped>
.faulty {
  color: var(--danger);
}
</style>
