<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { createMessage } from '#core/base/messages'
import { isRowLossNote } from '#core/study/row-loss'
import CandidatesSummary from '../../candidates/CandidatesSummary.vue'
import EmptyState from '../../components/EmptyState.vue'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { translateMessage, t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'
import DuplicatesCard from '../DuplicatesCard.vue'
import { isLeakNote } from '#core/study/leak-notes'
import FlagList from '../FlagList.vue'
import LeaksCard from '../LeaksCard.vue'
import RowLossCard from '../RowLossCard.vue'
import SampleSizeCard from '../SampleSizeCard.vue'
import { listUngroupedWarnings } from '../ungrouped'
import CandidatePreprocessing from './CandidatePreprocessing.vue'
import SentenceList from './SentenceList.vue'
import {
  describeOutcomeSettings,
  describePredictorSettings,
  describePreprocessSettings,
} from './sentences'
import { describeStep } from '../../prepare/describe-step'

const { study, summary, predictors, refused, checking, outcomeType, tableSchema } = useDraft()

const parts = computed(() => [
  {
    title: t('wizard.outcome.title'),
    step: 'outcome',
    sentences: summary.value ? describeOutcomeSettings(study.value, summary.value) : [],
  },
  {
    title: t('wizard.predictors.list'),
    step: 'outcome',
    sentences: describePredictorSettings(study.value, predictors.value, tableSchema),
  },
  {
    title: t('wizard.steps.preprocess'),
    step: 'preprocess',
    sentences: [...describePreprocessSettings(study.value), t('wizard.review.insideFolds')],
  },
  { title: t('wizard.steps.models'), step: 'models', sentences: [] },
])
const warnings = computed(() => {
  const { design } = study.value
  return [
    ...listUngroupedWarnings(study.value, tableSchema),
    ...refused.value.map(({ name, cause }) =>
      createMessage('wizard.review.refused', { name, cause: translateMessage(cause) }),
    ),
    ...(design?.followUpComplete === false && outcomeType.value === 'classification'
      ? [createMessage('wizard.followUp.warning')]
      : []),
  ]
})
const notes = computed(() => {
  const { design } = study.value
  return [
    ...(summary.value?.notes ?? [])
      .filter(({ code }) => code !== 'study.notes.patientColumn')
      .filter((note) => !isLeakNote(note))
      .filter((note) => !isRowLossNote(note)),
    ...(design?.predictionMoment ? [] : [createMessage('wizard.review.noMoment')]),
    ...(design?.followUpComplete === undefined && outcomeType.value === 'classification'
      ? [createMessage('wizard.review.noFollowUp')]
      : []),
  ]
})
</script>

<template>
  <EmptyState v-if="!summary" :text="t(checking ? 'wizard.checking' : 'wizard.notReady')" />
  <div v-else class="step">
    <div class="stack">
      <SectionCard v-if="study.prepare?.length" :title="t('prepare.stepList')">
        <SentenceList :sentences="study.prepare.map(describeStep)" />
      </SectionCard>
      <SectionCard v-for="{ title, step, sentences } in parts" :key="title" :title="title">
        <template #actions>
          <RouterLink
            :to="{ query: { step } }"
            replace
            :aria-label="t('wizard.review.changeNamed', { title })"
          >
            {{ t('wizard.review.change') }}
          </RouterLink>
        </template>
        <CandidatesSummary v-if="step === 'models'" />
        <SentenceList v-else :sentences />
        <CandidatePreprocessing v-if="step === 'preprocess'" />
      </SectionCard>
    </div>
    <div class="stack">
      <RowLossCard />
      <LeaksCard />
      <FlagList status="inDoubt" />
      <DuplicatesCard />
      <MessageList :messages="warnings" kind="warning" />
      <SampleSizeCard />
      <FlagList status="confirmed" />
      <FlagList status="minor" />
      <MessageList :messages="notes" />
    </div>
  </div>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: var(--gap);
}
</style>
