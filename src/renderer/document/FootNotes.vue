<script setup lang="ts">
import ExplainedText from '../components/glossary/ExplainedText.vue'
import type { Footnote } from './blocks'

defineProps<{ notes: readonly Footnote[] }>()
</script>

<template>
  <p class="footnotes muted">
    <span v-for="{ mark, text } in notes" :key="text">
      <sup v-if="mark">{{ mark }}</sup> <ExplainedText :text />
    </span>
  </p>
</template>

<style scoped>
.footnotes {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  margin-top: 4px;
  font-size: 0.88em;
  break-before: avoid;
}
sup {
  line-height: 0;
}
</style>
