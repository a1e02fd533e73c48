<script setup lang="ts">
defineProps<{ fraction: number; label: string; cancelText: string }>()
defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="row">
    <el-progress :percentage="Math.floor(100 * fraction)" :aria-label="label" />
    <el-button @click="$emit('cancel')">{{ cancelText }}</el-button>
  </div>
</template>

<style scoped>
.el-progress {
  flex: 1;
}
</style>
