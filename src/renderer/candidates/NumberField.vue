<script setup lang="ts">
import { toPercent, toProportion } from '../base/percent'
import FormField from './FormField.vue'

const { isProportion } = defineProps<{
  label: string
  hint?: string
  /** In display units: a percentage for a proportion. */
  min: number
  max: number
  /** Shown and typed as a percentage. */
  isProportion?: boolean
}>()
const value = defineModel<number>({ required: true })

const getDisplayValue = (): number => (isProportion ? toPercent(value.value) : value.value)

function setValue(input: number | null | undefined): void {
  if (typeof input === 'number') value.value = isProportion ? toProportion(input) : input
}
</script>

<template>
  <FormField :label="label" :hint="hint">
    <el-input-number
      :model-value="getDisplayValue()"
      :aria-label="label"
      :min="min"
      :max="max"
      :precision="isProportion ? undefined : 0"
      :value-on-clear="getDisplayValue()"
      controls-position="right"
      @change="setValue"
    >
      <template v-if="isProportion" #suffix>%</template>
    </el-input-number>
  </FormField>
</template>
