<script setup lang="ts">
import { listPresentBlocks, type Blocks } from './blocks'
import BlockView from './BlockView.vue'

defineProps<{ blocks: Blocks }>()
</script>

<template>
  <BlockView v-for="(block, index) in listPresentBlocks(blocks)" :key="index" :block />
</template>
