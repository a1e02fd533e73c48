<script setup lang="ts">
defineProps<{ label: string; hint?: string }>()
</script>

<template>
  <div class="field">
    <span class="label">{{ label }}</span>
    <div class="control">
      <slot :label="label" />
      <p v-if="hint" class="muted hint">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: 140px minmax(0, 1fr);
  gap: 12px;
}
.label {
  padding-top: 5px;
}
.control {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  align-content: start;
}
.hint {
  font-size: 12px;
}
</style>
