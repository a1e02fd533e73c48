<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint?: string }>()
defineSlots<{ default(props: { id: string }): unknown }>()
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <slot :id="id" />
    <p v-if="hint" class="muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 3px;
  overflow-wrap: anywhere;
}
label {
  font-weight: 600;
}
p {
  font-size: 12px;
}
.field > :deep(.el-input-number) {
  width: 100%;
}
</style>
