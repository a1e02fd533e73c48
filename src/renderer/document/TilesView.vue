<script setup lang="ts">
import HelpTerm from '../components/HelpTerm.vue'
import type { TilesBlock } from './blocks'
import CellView from './CellView.vue'
import FootNotes from './FootNotes.vue'

defineProps<{ block: TilesBlock }>()
</script>

<template>
  <div class="figures">
    <dl>
      <div v-for="{ label, help, cell } in block.tiles" :key="label">
        <dt class="muted">
          <HelpTerm :help>{{ label }}</HelpTerm>
        </dt>
        <dd><CellView :cell /></dd>
      </div>
    </dl>
    <FootNotes :notes="block.footnotes" />
  </div>
</template>

<style scoped>
.figures {
  break-inside: avoid;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
  gap: var(--gap);
  margin: 0;
}
dl > div {
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
dd {
  margin: 0;
  font-size: 1.08em;
}
dd :deep(.estimate .value) {
  font-size: 1.75em;
  font-weight: 600;
}
</style>
