<script setup lang="ts">
import ExplainedText from './glossary/ExplainedText.vue'
import { usePrinting } from './medium'

defineProps<{ title?: string; hint?: string }>()
const printing = usePrinting()
</script>

<template>
  <section :class="printing ? 'printed' : 'card stack'">
    <header v-if="title || $slots.actions">
      <div class="titles">
        <component :is="printing ? 'h3' : 'h2'" v-if="title"
          ><ExplainedText :text="title"
        /></component>
        <p v-if="hint" class="muted"><ExplainedText :text="hint" /></p>
      </div>
      <div v-if="$slots.actions && !printing" class="row"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.card {
  min-width: 0;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
header {
  display: flex;
  align-items: start;
  gap: var(--gap);
}
.titles {
  flex: 1;
}
.printed {
  min-width: 0;
  margin-block: var(--gap);
}
.printed > header {
  margin-bottom: 6px;
  break-after: avoid;
}
</style>
