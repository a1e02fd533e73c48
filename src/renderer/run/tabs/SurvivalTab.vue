<script setup lang="ts">
import BlockList from '../../document/BlockList.vue'
import type { TabProps } from '../../document/tab-props'
import { createRiskGroupBlocks } from '../../results/blocks/risk-groups'
import { createHorizonCurvesRow, createHorizonTable } from '../../results/blocks/survival'

const { candidate } = defineProps<TabProps>()
const blocks = [
  ...createRiskGroupBlocks(candidate),
  createHorizonTable(candidate),
  createHorizonCurvesRow(candidate),
]
</script>

<template>
  <BlockList :blocks />
</template>
