<script setup lang="ts">
import { getMethodName, describeMethod } from '../draft/describe-candidate'
import FormField from './FormField.vue'

defineProps<{
  label: string
  methods: readonly { id: string }[]
  /** Label of the no-method option, whose id is empty. */
  none?: string
}>()
const method = defineModel<string>({ required: true })
</script>

<template>
  <FormField :label="label" :hint="describeMethod(method, 'summary')">
    <div class="with-action">
      <el-select v-model="method" :aria-label="label" :empty-values="[null]">
        <el-option v-if="none" value="" :label="none" />
        <el-option v-for="{ id } in methods" :key="id" :value="id" :label="getMethodName(id)" />
      </el-select>
      <slot />
    </div>
  </FormField>
</template>

<style scoped>
.with-action {
  display: flex;
  gap: 8px;
}
</style>
