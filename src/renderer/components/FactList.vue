<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { usePrinting } from './medium'

defineProps<{ facts: readonly { label: string; text: string; link?: string }[] }>()
const printing = usePrinting()
</script>

<template>
  <dl class="facts">
    <template v-for="{ label, text, link } in facts" :key="label">
      <dt :class="printing ? 'bold' : 'muted'">{{ label }}</dt>
      <dd>
        <RouterLink v-if="link" :to="link">{{ text }}</RouterLink>
        <template v-else>{{ text }}</template>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 16px;
  margin: 0;
  break-inside: avoid;
}
.bold {
  font-weight: 600;
}
dd {
  margin: 0;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
