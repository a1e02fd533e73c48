<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../base/i18n'
import LabelledField from './LabelledField.vue'

const { choices } = defineProps<{
  label: string
  /** There may be 100,000. */
  choices: readonly (string | { value: string | number; label: string })[]
  hint?: string
  placeholder?: string
}>()
const selectedValue = defineModel<string | number | null>()

const options = computed(() =>
  choices.map((choice) => (typeof choice === 'string' ? { value: choice, label: choice } : choice)),
)
</script>

<template>
  <LabelledField v-slot="{ id }" :label="label" :hint="hint">
    <el-select-v2
      :id="id"
      v-model="selectedValue"
      :options="options"
      :placeholder="placeholder ?? t('scoring.one.choose')"
      :value-on-clear="null"
      filterable
      clearable
    />
  </LabelledField>
</template>
