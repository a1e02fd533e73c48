<script setup lang="ts">
import { t } from '../base/i18n'
import { formatClass } from '../base/labels'

defineProps<{ classes: readonly string[] }>()
const classIndex = defineModel<number>({ required: true })
</script>

<template>
  <el-select v-if="classes.length > 2" v-model="classIndex" :aria-label="t('results.class')">
    <template #prefix>{{ t('results.class') }}</template>
    <el-option
      v-for="(name, index) in classes"
      :key="index"
      :value="index"
      :label="formatClass(name)"
    />
  </el-select>
</template>

<style scoped>
.el-select {
  width: 220px;
}
</style>
