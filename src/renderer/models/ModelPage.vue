<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { invokeChannel } from '../base/bridge'
import { confirmAction } from '../components/dialogs'
import LoadedView from '../components/LoadedView.vue'
import MessageList from '../components/MessageList.vue'
import PageLayout from '../components/PageLayout.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import AnnotationDialog from './card/AnnotationDialog.vue'
import ModelEquation from './card/ModelEquation.vue'
import ModelFacts from './card/ModelFacts.vue'
import ModelPerformance from './card/ModelPerformance.vue'
import ModelSteps from './card/ModelSteps.vue'
import PredictorTable from './card/PredictorTable.vue'
import ExportMenu from './ExportMenu.vue'
import ExternalValidations from './external/ExternalValidations.vue'
import RiskBandsTab from './RiskBandsTab.vue'
import ReportMenu from './report/ReportMenu.vue'
import { formatRiskTitle, useModelLabels } from './wording'

const { modelId, tab = 'card' } = defineProps<{ modelId: number; tab?: string }>()
const router = useRouter()
const model = useLoaded(
  () => modelId,
  (id) => invokeChannel('models.get', id),
)
useModelLabels(() => model.data)
const isEditing = ref(false)

async function remove(): Promise<void> {
  const action = t('library.delete.action')
  const question = { title: t('library.delete.title'), text: t('library.delete.text'), action }
  if (!(await confirmAction({ ...question, danger: true }))) return
  await invokeChannel('models.delete', modelId)
  await router.push('/models')
}
</script>

<template>
  <PageLayout
    :title="model.data?.name ?? t('library.model')"
    :subtitle="model.data && formatRiskTitle(model.data)"
    back="/models"
  >
    <template #actions>
      <el-button @click="remove">{{ t('library.delete.action') }}</el-button>
      <template v-if="model.data">
        <el-button @click="isEditing = true">{{ t('library.edit.action') }}</el-button>
        <ReportMenu :model-id />
        <ExportMenu :model="model.data" />
        <el-button type="primary" @click="router.push(`/score/${modelId}`)">
          {{ t('library.score') }}
        </el-button>
      </template>
    </template>
    <LoadedView v-slot="{ data }" :state="model">
      <MessageList :messages="data.cautions.map(({ summary }) => summary)" kind="error" />
      <el-tabs :key="data.id" :model-value="tab">
        <el-tab-pane name="card" :label="t('library.card.title')">
          <div class="stack">
            <div class="columns">
              <ModelFacts :model="data" />
              <ModelPerformance :model="data" />
            </div>
            <PredictorTable :predictors="data.predictors" />
            <ModelSteps :model="data" />
          </div>
        </el-tab-pane>
        <el-tab-pane v-if="data.threshold !== null" name="bands" :label="t('riskBands.title')" lazy>
          <RiskBandsTab :model="data" @changed="model.reload" />
        </el-tab-pane>
        <el-tab-pane name="equation" :label="t('explain.views.equation')" lazy>
          <div class="stack"><ModelEquation :key="data.checksum" :model-id /></div>
        </el-tab-pane>
        <el-tab-pane name="external" :label="t('library.external.title')" lazy>
          <ExternalValidations :model="data" @changed="model.reload" />
        </el-tab-pane>
      </el-tabs>
      <AnnotationDialog
        v-if="isEditing"
        :model="data"
        @saved="model.reload"
        @close="isEditing = false"
      />
    </LoadedView>
  </PageLayout>
</template>
