<script setup lang="ts">
import HelpTerm from '../components/HelpTerm.vue'
import type { RichCell } from './blocks'

defineProps<{ cell: RichCell | undefined }>()
</script>

<template>
  <span v-if="cell" :class="cell.style" :title="cell.tooltip">
    <HelpTerm v-if="cell.help" :help="cell.help">{{ cell.text }}</HelpTerm>
    <span v-else class="value"
      >{{ cell.text }}<sup v-if="cell.mark && !cell.detail">{{ cell.mark }}</sup></span
    >
    <span v-if="cell.detail" class="detail">
      {{ cell.detail }}<sup v-if="cell.mark">{{ cell.mark }}</sup>
    </span>
    <span v-if="cell.bar" class="track" aria-hidden="true">
      <span
        :class="{ accented: cell.bar.isAccented }"
        :style="{ width: `${100 * cell.bar.fraction}%` }"
      />
    </span>
  </span>
</template>

<style scoped>
.estimate,
.inline-estimate {
  display: inline-flex;
  flex-direction: column;
  font-variant-numeric: tabular-nums;
  line-height: 1.35;
  white-space: nowrap;
}
.inline-estimate {
  flex-direction: row;
  align-items: baseline;
  gap: 8px;
}
.detail {
  display: block;
  color: var(--text-muted);
  font-size: 0.88em;
  line-height: 1.35;
}
.inline-estimate .detail {
  min-width: 9.5em;
}
.name .value {
  font-weight: 600;
}
.indented {
  display: block;
  padding-left: 1.2em;
  color: var(--text-muted);
}
.todo .detail {
  color: var(--warning);
  font-size: inherit;
  font-weight: 600;
}
/* A box to tick, which also marks the item without colour. */
.todo .detail::before {
  display: inline-block;
  width: 0.75em;
  height: 0.75em;
  margin-right: 0.4em;
  border: 1px solid;
  content: '';
}
sup {
  margin-left: 1px;
  line-height: 0;
}
.track {
  display: inline-flex;
  width: 72px;
  height: 8px;
  margin-left: 10px;
}
.track > span {
  background: var(--line-strong);
}
.track > .accented {
  background: var(--accent);
}
</style>
