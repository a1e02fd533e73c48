<script setup lang="ts">
import { Printer } from '@element-plus/icons-vue'
import { computed, ref, shallowRef } from 'vue'
import type { LibraryModel } from '#core/workspace/library'
import { invokeChannel } from '../../base/bridge'
import BusyButton from '../../components/BusyButton.vue'
import MessageList from '../../components/MessageList.vue'
import { showSaved } from '../../components/notify'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import { formatRiskTitle } from '../../models/wording'
import ContributionChart from './ContributionChart.vue'
import { condenseScoreNotes, formatUnfinishedPrompt } from './notes'
import PatientCurve from './PatientCurve.vue'
import PatientForm from './PatientForm.vue'
import PatientInterval from './PatientInterval.vue'
import RiskFigure from './RiskFigure.vue'
import { listInputs } from '#core/model/inputs'
import { createInputLabeller } from '#core/model/labels'

const { model } = defineProps<{ model: LibraryModel }>()

const inputs = computed(() => listInputs(model))
const labeller = computed(() => createInputLabeller(model))
const createBlankTexts = (): string[] => inputs.value.map(() => '')
const texts = shallowRef(createBlankTexts())
const reference = ref('')
/** Each patient gets a new form, with no search or page left from the one before. */
const formNumber = ref(0)
/** An input method shows text in a field before the field reports it. */
const isComposing = ref(false)

const createRequest = (): { modelId: number; texts: string[] } => ({
  modelId: model.id,
  texts: texts.value,
})
// Both clear their data when `texts` changes, so a stale result is never displayed.
const score = useLoaded(createRequest, (request) => invokeChannel('scoring.scorePatient', request))
const explanation = useLoaded(createRequest, (request) =>
  invokeChannel('scoring.explainPatient', request),
)

const current = computed(() => (isComposing.value ? undefined : score.data))
const hasRisk = computed(() => Boolean(current.value?.risks.length))
/** The page shows the model's cautions above the form. */
const patientNotes = computed(() =>
  (current.value?.notes ?? []).filter(({ code }) => !code.startsWith('scoring.cautions.')),
)
const prompt = computed(
  () => current.value && formatUnfinishedPrompt(current.value, texts.value.length),
)

function clear(): void {
  texts.value = createBlankTexts()
  reference.value = ''
  formNumber.value++
}

async function printSheet(): Promise<void> {
  showSaved(
    await invokeChannel('scoring.printSheet', { ...createRequest(), reference: reference.value }),
  )
}
</script>

<template>
  <div class="one-patient">
    <SectionCard :title="t('scoring.one.form')" :hint="t('scoring.one.formHint')">
      <template #actions>
        <el-button @click="clear">{{ t('scoring.one.clear') }}</el-button>
      </template>
      <PatientForm
        :key="formNumber"
        v-model="texts"
        :predictors="inputs"
        :labeller
        :notes="score.data?.notes ?? []"
        @compositionstart="isComposing = true"
        @compositionend="isComposing = false"
      />
    </SectionCard>
    <div class="stack result" :aria-busy="score.loading || explanation.loading">
      <SectionCard :title="formatRiskTitle(model)">
        <div class="stack answer" role="status">
          <MessageList v-if="score.error" :messages="[score.error]" kind="error" />
          <p v-else-if="prompt" class="muted">{{ prompt }}</p>
          <template v-else-if="current">
            <RiskFigure v-if="hasRisk" :model="model" :score="current" />
            <strong v-else>{{ t('scoring.one.refused') }}</strong>
            <MessageList
              :messages="condenseScoreNotes(patientNotes)"
              :kind="hasRisk ? 'warning' : 'error'"
            />
          </template>
        </div>
        <PatientInterval v-if="current && hasRisk" :model :texts :predicted="current.predicted" />
        <div class="row">
          <el-input
            v-model="reference"
            class="reference"
            maxlength="100"
            :aria-label="t('scoring.one.reference')"
            :placeholder="t('scoring.one.reference')"
          />
          <BusyButton :icon="Printer" :disabled="!hasRisk" :action="printSheet">{{
            t('scoring.one.print')
          }}</BusyButton>
        </div>
      </SectionCard>
      <PatientCurve v-if="current" :model :score="current" />
      <MessageList
        v-if="explanation.error && hasRisk"
        :messages="[explanation.error]"
        kind="error"
      />
      <ContributionChart
        v-if="explanation.data && hasRisk"
        :model="model"
        :explanation="explanation.data"
      />
    </div>
  </div>
</template>

<style scoped>
.one-patient {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}
/* No taller than the window, or the risk would scroll away while the last fields are filled. */
.result {
  position: sticky;
  top: 0;
  max-height: calc(100vh - 84px);
  overflow-y: auto;
}
.answer {
  min-height: 132px;
}
.reference {
  flex: 1;
}
</style>
