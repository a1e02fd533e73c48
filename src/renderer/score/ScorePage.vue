<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { ChosenFile } from '#ipc/app'
import { invokeChannel } from '../base/bridge'
import LoadedView from '../components/LoadedView.vue'
import MessageList from '../components/MessageList.vue'
import PageLayout from '../components/PageLayout.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import { listCautionMessages, useModelLabels } from '../models/wording'
import { scoreDroppedTables } from '../base/dropped-tables'
import ManyPatients from './batch/ManyPatients.vue'
import OnePatient from './patient/OnePatient.vue'

const { modelId } = defineProps<{ modelId: number }>()
const router = useRouter()
const model = useLoaded(
  () => modelId,
  (id) => invokeChannel('models.get', id),
)
useModelLabels(() => model.data)
const tab = ref('one')
const source = shallowRef<ChosenFile | { text: string }>()

scoreDroppedTables((file) => {
  source.value = file
  tab.value = 'many'
})
</script>

<template>
  <PageLayout
    :title="model.data?.name ?? t('scoring.title')"
    :subtitle="t('scoring.disclaimer')"
    back="/score"
  >
    <template #actions>
      <el-button @click="router.push(`/models/${modelId}`)">{{
        t('library.card.title')
      }}</el-button>
    </template>
    <LoadedView v-slot="{ data }" :state="model">
      <MessageList :messages="listCautionMessages(data)" kind="error" />
      <el-tabs :key="data.id" v-model="tab" class="score-tabs">
        <el-tab-pane name="one" :label="t('scoring.one.title')">
          <OnePatient :model="data" />
        </el-tab-pane>
        <el-tab-pane name="many" :label="t('scoring.batch.title')" lazy>
          <ManyPatients v-model="source" :model="data" />
        </el-tab-pane>
      </el-tabs>
    </LoadedView>
  </PageLayout>
</template>

<style scoped>
/* The risk stays in view while the form scrolls. */
.score-tabs > :deep(.el-tabs__content) {
  overflow: visible;
}
</style>
