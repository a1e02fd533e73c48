<script setup lang="ts">
import SectionCard from '../../components/SectionCard.vue'
import BlockList from '../../document/BlockList.vue'
import { createCohortCurveFigure } from '../../document/survival-figures'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'
import DuplicatesCard from '../DuplicatesCard.vue'
import FlagList from '../FlagList.vue'
import LeaksCard from '../LeaksCard.vue'
import SampleSizeCard from '../SampleSizeCard.vue'
import FollowUpCard from './FollowUpCard.vue'
import HorizonCard from './HorizonCard.vue'
import OutcomeCard from './OutcomeCard.vue'
import PredictorsCard from './PredictorsCard.vue'
import RolesCard from './RolesCard.vue'
import SamplingCard from './SamplingCard.vue'

const { study, summary, outcomeType } = useDraft()
</script>

<template>
  <div class="step">
    <div class="stack">
      <OutcomeCard />
      <template v-if="study.outcome">
        <HorizonCard v-if="study.horizon" :horizon="study.horizon" />
        <SampleSizeCard />
        <FollowUpCard v-if="outcomeType === 'classification'" />
        <SamplingCard v-if="outcomeType === 'classification' || study.prevalence !== undefined" />
      </template>
    </div>
    <div v-if="study.outcome" class="stack">
      <BlockList v-if="summary?.survival" :blocks="[createCohortCurveFigure(summary.survival)]" />
      <LeaksCard />
      <FlagList status="inDoubt" />
      <DuplicatesCard />
      <PredictorsCard />
      <FlagList status="confirmed" />
      <FlagList status="minor" />
      <RolesCard />
    </div>
    <SectionCard v-else :title="t('wizard.overview.title')">
      <ol class="stack">
        <li v-for="part in ['outcome', 'predictors', 'run'] as const" :key="part">
          {{ t(`wizard.overview.${part}`) }}
        </li>
      </ol>
    </SectionCard>
  </div>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  align-items: start;
  gap: var(--gap);
}
ol {
  margin: 0;
  padding-left: 20px;
}
@media (width < 1100px) {
  .step {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
