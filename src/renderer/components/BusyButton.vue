<!-- A button that shows a spinner and ignores clicks until `action` settles. -->
<script setup lang="ts">
import { ref } from 'vue'

const { action } = defineProps<{ action: () => Promise<unknown> }>()
const isBusy = ref(false)

async function onClick(): Promise<void> {
  isBusy.value = true
  await action().finally(() => (isBusy.value = false))
}
</script>

<template>
  <el-button :loading="isBusy" @click="onClick"><slot /></el-button>
</template>
