<script setup lang="ts">
import { computed } from 'vue'
import type { ModelCard } from '#core/model/model'
import SectionCard from '../../components/SectionCard.vue'
import BlockList from '../../document/BlockList.vue'
import { createParagraph } from '../../document/blocks'
import { t } from '../../base/i18n'
import { createMetricTiles } from '../../results/blocks/estimates'
import { createVerdictBlock } from '../../results/blocks/summary'
import {
  areThresholdMetricsWithdrawn,
  formatValidationSource,
  listCardMetrics,
} from './performance'

const { model } = defineProps<{ model: ModelCard }>()

const blocks = computed(() => [
  createMetricTiles(listCardMetrics(model), model.performance.metrics),
  areThresholdMetricsWithdrawn(model) && createParagraph(t('library.card.withdrawn')),
  createVerdictBlock(model.performance.verdict),
])
</script>

<template>
  <SectionCard :title="t('library.card.performance')" :hint="formatValidationSource(model)">
    <BlockList :blocks />
  </SectionCard>
</template>
