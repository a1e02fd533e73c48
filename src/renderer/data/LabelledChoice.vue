<script setup lang="ts" generic="Value extends string | number">
import { t } from '../base/i18n'

defineProps<{
  label: string
  value: Value | undefined
  choices: readonly Value[]
  getLabel?: (choice: Value) => string
}>()
defineEmits<{ choose: [choice: Value] }>()
</script>

<template>
  <div class="choice">
    <span class="muted" aria-hidden="true">{{ label }}</span>
    <el-select
      :model-value="value"
      :aria-label="label"
      :placeholder="t('data.preview.choose')"
      @change="$emit('choose', $event)"
    >
      <el-option
        v-for="choice in new Set(value === undefined ? choices : [...choices, value])"
        :key="choice"
        :value="choice"
        :label="getLabel?.(choice) ?? String(choice)"
      />
    </el-select>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  gap: 2px;
  min-width: 0;
}
span {
  font-size: 12px;
}
</style>
