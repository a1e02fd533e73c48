<script setup lang="ts">
const { isOpen } = defineProps<{ title: string; isOpen?: boolean }>()
// Clearing the last value must not fold the fields under the pointer.
const isInitiallyOpen = isOpen
</script>

<template>
  <details :open="isInitiallyOpen">
    <summary>{{ title }}</summary>
    <div class="stack fields"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  color: var(--accent);
  cursor: pointer;
}
.fields {
  margin-top: 8px;
}
</style>
