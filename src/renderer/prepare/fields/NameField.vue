<script setup lang="ts">
import ChoiceField from '../../components/ChoiceField.vue'

defineProps<{ label: string; names: readonly string[]; placeholder?: string }>()
const name = defineModel<string>()
</script>

<template>
  <ChoiceField
    :label
    :choices="names"
    :placeholder
    :model-value="name || null"
    @update:model-value="name = typeof $event === 'string' ? $event : undefined"
  />
</template>
