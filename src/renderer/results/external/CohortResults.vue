<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ModelCard } from '#core/model/model'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import ClassSelect from '../../components/ClassSelect.vue'
import SectionCard from '../../components/SectionCard.vue'
import BlockList from '../../document/BlockList.vue'
import { createCallout } from '../../document/blocks'
import { createBandTable } from '../../risk-bands/band-table'
import { createHeadlineBlocks, createVerdictBlock } from '../blocks/summary'
import {
  createCohortFigures,
  createCohortSurvivalBlocks,
  listFlowNotes,
  listHorizonNotes,
  toEvaluated,
  type NamedValidation,
} from './cohort-blocks'
import { createPopulationTable } from './populations'

const { model, cohort } = defineProps<{ model: ModelCard; cohort: NamedValidation }>()

const classIndex = ref(cohort.evaluation.classes.at(0)?.classIndex ?? 0)
const summary = computed(() => [
  createCallout(listHorizonNotes(model, cohort), 'warning'),
  createVerdictBlock(cohort.verdict),
  ...createHeadlineBlocks(toEvaluated(cohort), model.outcome, model.classes),
  createCallout(
    [...listFlowNotes(cohort), ...cohort.notes],
    cohort.flow.notScored > 0 ? 'warning' : 'info',
  ),
])
</script>

<template>
  <SectionCard
    :title="
      t(cohort.isOwnData ? 'library.external.apparent' : 'library.external.on', {
        dataset: cohort.name,
      })
    "
    :hint="
      t('library.external.flow.analysed', {
        count: formatNumber(cohort.flow.analysed),
        total: formatNumber(cohort.flow.inTable),
        patients: formatNumber(cohort.evaluation.patients),
      })
    "
  >
    <BlockList :blocks="summary" />
  </SectionCard>
  <ClassSelect v-model="classIndex" :classes="model.classes" />
  <div class="columns">
    <BlockList :blocks="createCohortFigures(model, cohort, classIndex)" />
  </div>
  <BlockList :blocks="createCohortSurvivalBlocks(model, cohort)" />
  <BlockList v-if="cohort.riskBands" :blocks="[createBandTable(cohort.riskBands)]" />
  <slot />
  <BlockList :blocks="[createPopulationTable(model, cohort, 'screen')]" />
</template>
