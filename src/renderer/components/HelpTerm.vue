<script setup lang="ts">
import { usePrinting } from './medium'

defineProps<{ help: string }>()
const printing = usePrinting()
</script>

<template>
  <slot v-if="printing" />
  <el-tooltip
    v-else
    :content="help"
    :trigger="['hover', 'focus']"
    :show-after="200"
    :trigger-keys="[]"
    placement="top"
  >
    <span class="term" tabindex="0"><slot /></span>
  </el-tooltip>
</template>

<style scoped>
.term {
  text-decoration: underline dotted var(--text-muted);
  text-underline-offset: 3px;
  cursor: help;
}
</style>
