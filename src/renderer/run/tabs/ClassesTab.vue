<script setup lang="ts">
import BlockList from '../../document/BlockList.vue'
import { createClassRocFigure, createConfusionFigure } from '../../results/blocks/figures'
import { createClassTables } from '../../results/blocks/performance-tables'
import { createRow } from '../../document/blocks'
import type { TabProps } from '../../document/tab-props'

const { results, candidate } = defineProps<TabProps>()
const { classes } = results
const blocks = [
  createRow('equal', [
    createConfusionFigure(candidate, classes),
    createClassRocFigure(candidate, classes),
  ]),
  ...createClassTables(candidate, classes, 'screen'),
]
</script>

<template>
  <BlockList :blocks />
</template>
