<script setup lang="ts">
import BlockList from '../../document/BlockList.vue'
import BlockView from '../../document/BlockView.vue'
import type { TabProps } from '../../document/tab-props'
import {
  createPredictionGroupTable,
  createRegressionFigures,
} from '../../results/blocks/regression'
import { selectCandidatesToDraw } from '../../results/choice'

const { results, candidate } = defineProps<TabProps>()
const figures = createRegressionFigures(selectCandidatesToDraw(results, candidate.name))
</script>

<template>
  <div class="columns"><BlockList :blocks="figures" /></div>
  <BlockView :block="createPredictionGroupTable(candidate)" />
</template>
