<script setup lang="ts">
import { computed } from 'vue'
import FactList from '../components/FactList.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import CandidateTable from './CandidateTable.vue'
import NeedsOutcome from './NeedsOutcome.vue'
import { describePlan, describeThreshold } from './describe-plan'
import TimeEstimate from './TimeEstimate.vue'
import { usePlan } from './use-plan'

const { study, shape } = useDraft()
const plan = usePlan()

const facts = computed(() => {
  const { threshold = 'prevalence', seed = 1 } = study.value
  const rule = { label: t('candidates.threshold.rule'), text: describeThreshold(threshold) }
  return [
    { label: t('candidates.plan.title'), text: describePlan(plan.value) },
    ...(shape.value?.classCount === 2 ? [rule] : []),
    { label: t('candidates.seed.label'), text: String(seed) },
  ]
})
</script>

<template>
  <NeedsOutcome>
    <CandidateTable />
    <FactList :facts />
    <TimeEstimate />
  </NeedsOutcome>
</template>
