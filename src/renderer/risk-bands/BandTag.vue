<script setup lang="ts">
import type { BandView } from './wording'

defineProps<{ band: BandView }>()
</script>

<template>
  <strong class="band-tag" :class="band.name">{{ band.label }}</strong>
</template>

<style scoped>
.band-tag {
  padding: 2px 10px;
  border-radius: var(--radius);
  background: var(--success);
  color: var(--surface);
  text-align: center;
  white-space: nowrap;
}
.intermediate {
  background: var(--warning);
}
.high {
  background: var(--danger);
}
</style>
