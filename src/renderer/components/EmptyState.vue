<script setup lang="ts">
defineProps<{ title?: string; text: string }>()
</script>

<template>
  <div class="empty">
    <strong v-if="title">{{ title }}</strong>
    <p class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  padding: 40px 16px;
  text-align: center;
}
strong {
  font-size: 14px;
  font-weight: 600;
}
p {
  max-width: 480px;
}
</style>
