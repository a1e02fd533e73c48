<script setup lang="ts">
import { RefreshLeft, VideoPlay } from '@element-plus/icons-vue'
import {
  computed,
  nextTick,
  onBeforeUnmount,
  onMounted,
  useTemplateRef,
  watch,
  type Component,
} from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { WizardStep } from '#core/study/steps'
import type { TableSchema } from '#core/study/table-schema'
import type { StoredStudy } from '#core/workspace/records'
import CandidatesStep from '../../candidates/CandidatesStep.vue'
import MessageList from '../../components/MessageList.vue'
import PageLayout from '../../components/PageLayout.vue'
import { commitFocusedField, focusInvalidField } from '../../components/refused-field'
import SectionCard from '../../components/SectionCard.vue'
import { listWizardSteps } from '../../draft/usable-methods'
import { t } from '../../base/i18n'
import ImbalanceStep from '../../imbalance/ImbalanceStep.vue'
import SelectionStep from '../../selection/SelectionStep.vue'
import { provideDraft } from '../../draft/draft'
import { forgetAbsentColumns } from '../../draft/edit'
import OutcomeStep from '../outcome/OutcomeStep.vue'
import PreprocessStep from '../preprocess/PreprocessStep.vue'
import ReviewStep from '../review/ReviewStep.vue'
import { isRunActive, useRunStates } from '../run-states'
import RunProgress from '../RunProgress.vue'
import { exportStudy } from '../study-actions'
import { getStudyTitle, loadStudyEntries, promptForStudyTitle } from '../../components/study-names'
import DraftStatus from './DraftStatus.vue'
import { useLaunch } from './launch'
import StepList from './StepList.vue'
import { useLabels } from '../../base/labels'

const VIEWS: Record<WizardStep, Component> = {
  outcome: OutcomeStep,
  preprocess: PreprocessStep,
  selection: SelectionStep,
  imbalance: ImbalanceStep,
  models: CandidatesStep,
  review: ReviewStep,
}

const { stored, tableSchema } = defineProps<{ stored: StoredStudy; tableSchema: TableSchema }>()

const draft = provideDraft(stored, tableSchema)
forgetAbsentColumns(draft)
const { study, canUndo } = draft
useLabels(() => ({
  labels: draft.tableSchema.labels,
  outcome: study.value.outcome,
  outcomeType: draft.outcomeType.value,
}))
const route = useRoute()
const router = useRouter()
const { states, forgetEnding } = useRunStates()
const { busy, unconfirmedLeaks, run, runWithLeaks, runWithoutLeaks } = useLaunch(draft, goToStep)
const stepList = useTemplateRef('stepList')

const state = computed(() => states.get(stored.id))
const title = computed(() => getStudyTitle({ ...stored, title: study.value.title }))
const steps = computed(() => listWizardSteps(draft))
const step = computed(
  () => steps.value.find((wizardStep) => wizardStep === route.query.step) ?? 'outcome',
)
const stepIndex = computed(() => steps.value.indexOf(step.value))
const runLabel = computed(() =>
  t(study.value.candidates ? 'wizard.run.own' : 'wizard.run.recommended'),
)

watch(step, () => stepList.value?.$el.parentElement.scrollTo(0, 0))
watch(study, () => forgetEnding(stored.id))

onMounted(loadStudyEntries)
window.addEventListener('beforeunload', commitFocusedField)
onBeforeUnmount(() => {
  commitFocusedField()
  window.removeEventListener('beforeunload', commitFocusedField)
})

async function goToStep(target: WizardStep): Promise<void> {
  if (!focusInvalidField(document)) await router.replace({ query: { step: target } })
}

async function openPreparation(): Promise<void> {
  if (!focusInvalidField(document)) await router.push(`/studies/${stored.id}/prepare`)
}

async function exportDraft(): Promise<void> {
  commitFocusedField()
  await nextTick()
  if (!focusInvalidField(document)) await exportStudy(stored)
}

async function rename(): Promise<void> {
  const name = await promptForStudyTitle({ ...stored, title: study.value.title })
  if (name !== null) draft.patch({ title: name })
}
</script>

<template>
  <PageLayout
    :title="title"
    :subtitle="title.includes(stored.datasetName) ? undefined : stored.datasetName"
    back="/studies"
  >
    <template #actions>
      <el-button
        text
        :icon="RefreshLeft"
        :disabled="!canUndo || isRunActive(state)"
        @click="draft.undo"
      >
        {{ t('wizard.undo') }}
      </el-button>
      <el-button text @click="rename">{{ t('shell.rename') }}</el-button>
      <el-button text @click="exportDraft">{{ t('wizard.list.export') }}</el-button>
      <el-button
        v-if="step !== 'review'"
        type="primary"
        :icon="VideoPlay"
        :loading="busy"
        :disabled="isRunActive(state)"
        @click="run"
      >
        {{ runLabel }}
      </el-button>
    </template>

    <SectionCard
      v-if="state && isRunActive(state)"
      class="running"
      :title="t('wizard.run.title')"
      :hint="t('wizard.run.hint')"
    >
      <RunProgress :state="state" />
    </SectionCard>
    <template v-else>
      <StepList
        ref="stepList"
        :steps
        :current="step"
        @choose="goToStep"
        @prepare="openPreparation"
      />
      <RunProgress v-if="state" :state="state" />
      <component :is="VIEWS[step]" />
    </template>

    <el-dialog
      :model-value="unconfirmedLeaks.length > 0"
      :title="t('wizard.flags.askTitle')"
      width="680"
      append-to-body
      @update:model-value="unconfirmedLeaks = []"
    >
      <div class="stack">
        <p>{{ t('wizard.flags.askText') }}</p>
        <MessageList :messages="unconfirmedLeaks.map(({ message }) => message)" kind="warning" />
      </div>
      <template #footer>
        <el-button @click="unconfirmedLeaks = []">{{ t('shell.cancel') }}</el-button>
        <el-button @click="runWithLeaks">{{ t('wizard.flags.keepAndRun') }}</el-button>
        <el-button type="primary" @click="runWithoutLeaks">
          {{ t('wizard.flags.leaveOutAndRun') }}
        </el-button>
      </template>
    </el-dialog>

    <template v-if="!isRunActive(state)" #footer>
      <DraftStatus :current="step" @choose="goToStep" />
      <el-button v-if="stepIndex > 0" @click="goToStep(steps[stepIndex - 1])">
        {{ t('wizard.previous') }}
      </el-button>
      <el-button v-if="step !== 'review'" @click="goToStep(steps[stepIndex + 1])">
        {{ t('wizard.next') }}
      </el-button>
      <el-button v-else type="primary" :icon="VideoPlay" :loading="busy" @click="run">
        {{ runLabel }}
      </el-button>
    </template>
  </PageLayout>
</template>

<style scoped>
.running {
  width: min(720px, 100%);
  margin: 12vh auto 0;
  padding: 20px 24px;
}
</style>
