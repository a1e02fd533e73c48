<script setup lang="ts">
import LabelledField from '../../components/LabelledField.vue'

defineProps<{ label: string }>()
const value = defineModel<number>()
</script>

<template>
  <LabelledField v-slot="{ id }" :label>
    <el-input-number
      :id
      :model-value="value"
      :controls="false"
      align="left"
      @update:model-value="value = $event ?? undefined"
    />
  </LabelledField>
</template>
