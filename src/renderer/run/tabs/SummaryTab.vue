<script setup lang="ts">
import { computed } from 'vue'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatEstimate } from '../../base/format'
import { t } from '../../base/i18n'
import { getSelectionCorrectedAuc } from '../../results/metric-labels'
import NextSteps from '../../results/summary/NextSteps.vue'
import { listFailures, listRunNotes } from '../../results/summary/notes'
import RowFlow from '../../results/summary/RowFlow.vue'
import type { StoredTabProps } from '../../document/tab-props'
import BlockList from '../../document/BlockList.vue'
import BlockView from '../../document/BlockView.vue'
import { createBaselineTable } from '../../results/blocks/differences'
import { createHeadlineBlocks, createVerdictBlock } from '../../results/blocks/summary'
import { describeThresholdStandIn } from '../../risk-bands/threshold-wording'
import LeaderboardCard from '../../results/summary/LeaderboardCard.vue'

const { results, candidate } = defineProps<StoredTabProps>()

const { comparison, classes } = results
const flags = results.flags.map(({ message }) => message)
const notes = computed(() => listRunNotes(results, candidate))
const correctedAuc = getSelectionCorrectedAuc(candidate, comparison)
const headline = [
  createVerdictBlock(candidate.verdict),
  ...createHeadlineBlocks(candidate, results.study.outcome, classes, [
    describeThresholdStandIn(results),
    correctedAuc && t('results.summary.picked', { figure: formatEstimate(correctedAuc) }),
  ]),
]
const hint = computed(() =>
  candidate.name === comparison.recommended
    ? undefined
    : t('results.summary.notRecommended', { name: comparison.recommended }),
)
</script>

<template>
  <SectionCard :title="t('results.summary.verdict', { name: candidate.name })" :hint="hint">
    <template #actions
      ><NextSteps :stored :is-usable="candidate.verdict.severity !== 'serious'"
    /></template>
    <BlockList :blocks="headline" />
  </SectionCard>
  <MessageList :messages="listFailures(results)" kind="error" />
  <LeaderboardCard :results />
  <BlockView :block="createBaselineTable(comparison)" />
  <div class="columns">
    <RowFlow :cohort="results" :tested-rows="candidate.rows" />
    <SectionCard :title="t('results.notes.title')">
      <MessageList :messages="flags" kind="warning" />
      <MessageList :messages="notes" />
      <p v-if="flags.length + notes.length === 0" class="muted">{{ t('results.notes.none') }}</p>
    </SectionCard>
  </div>
</template>
