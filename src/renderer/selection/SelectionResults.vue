<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CandidateResults, RunResults } from '#core/run/results'
import BlockList from '../document/BlockList.vue'
import BlockView from '../document/BlockView.vue'
import { t } from '../base/i18n'
import { createRankingTable, createSelectorFigures, createSizeFigure } from './selection-blocks'
import { LOSSES, type LossName } from '../candidates/size-curve'

const { results, candidate } = defineProps<{ results: RunResults; candidate: CandidateResults }>()

const loss = ref<LossName>('deviance')
const rankings = candidate.final.selections.map((report) => createRankingTable(report, 'screen'))
const sizeFigure = computed(() => createSizeFigure(results, candidate, loss.value))
const selectorFigures = createSelectorFigures(candidate)
</script>

<template>
  <BlockList :blocks="rankings" />
  <BlockView :block="sizeFigure">
    <template #actions>
      <el-radio-group v-model="loss" size="small" :aria-label="t('selection.curve.measure')">
        <el-radio-button v-for="name in LOSSES" :key="name" :value="name">
          {{ t(`candidates.tuning.${name}`) }}
        </el-radio-button>
      </el-radio-group>
    </template>
  </BlockView>
  <BlockList :blocks="selectorFigures" />
</template>
