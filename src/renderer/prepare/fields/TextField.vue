<script setup lang="ts">
import LabelledField from '../../components/LabelledField.vue'

defineProps<{ label: string; hint?: string }>()
const text = defineModel<string>()
</script>

<template>
  <LabelledField v-slot="{ id }" :label :hint>
    <el-input :id v-model="text" maxlength="200" />
  </LabelledField>
</template>
