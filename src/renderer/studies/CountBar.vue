<script setup lang="ts">
defineProps<{ proportion: number; muted?: boolean }>()
</script>

<template>
  <span
    aria-hidden="true"
    :style="{
      width: `${100 * proportion}%`,
      background: `var(${muted ? '--line-strong' : '--accent'})`,
    }"
  />
</template>

<style scoped>
span {
  display: block;
  min-width: 1px;
  height: 10px;
  border-radius: 2px;
}
</style>
