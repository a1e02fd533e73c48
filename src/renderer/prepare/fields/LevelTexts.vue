<script setup lang="ts">
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import LoadedView from '../../components/LoadedView.vue'
import { useColumnLevels, useStepContext } from '../step-context'

const { column, maxCount = Infinity } = defineProps<{
  column: string
  title?: string
  maxCount?: number
  getText: (level: string) => string
  tooManyText?: string
}>()
defineEmits<{ edit: [level: string, text: string] }>()

const levels = useColumnLevels(useStepContext().source, () => column)
</script>

<template>
  <LoadedView :state="levels">
    <template #default="{ data }">
      <div v-if="data.length <= maxCount" class="levels">
        <h3 v-if="title">{{ title }}</h3>
        <label v-for="{ level, count } in data" :key="level">
          <span>{{ t('prepare.fields.levelCount', { level, count: formatNumber(count) }) }}</span>
          <el-input
            :model-value="getText(level)"
            maxlength="200"
            @update:model-value="$emit('edit', level, $event)"
          />
        </label>
      </div>
    </template>
    <template #empty
      ><p v-if="column" class="muted">{{ tooManyText }}</p></template
    >
  </LoadedView>
</template>

<style scoped>
.levels {
  display: grid;
  gap: 4px;
}
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: center;
  gap: 8px;
  overflow-wrap: anywhere;
}
</style>
