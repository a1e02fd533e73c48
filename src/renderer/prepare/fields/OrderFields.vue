<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import { ArrowDown, ArrowUp } from '@element-plus/icons-vue'
import { watch } from 'vue'
import { useColumnLevels, useStepContext } from '../step-context'
import ColumnField from './ColumnField.vue'

const { step } = defineProps<{ step: StepOf<'order'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'order'>>] }>()

const { source } = useStepContext()
const levels = useColumnLevels(source, () => step.column)
watch(
  () => levels.data?.map(({ level }) => level) ?? [],
  (names) => emit('patch', { levels: [...new Set([...step.levels, ...names])] }),
)

function swapWithNext(index: number): void {
  const [first, second] = step.levels.slice(index)
  emit('patch', { levels: step.levels.toSpliced(index, 2, second, first) })
}
</script>

<template>
  <ColumnField :column="step.column" @choose="emit('patch', { column: $event, levels: [] })" />
  <p class="muted">
    {{
      t(
        step.column && levels.data === null
          ? 'prepare.fields.tooManyLevels'
          : 'prepare.fields.orderHint',
      )
    }}
  </p>
  <ol>
    <li v-for="(name, index) in step.levels" :key="name">
      <el-button
        text
        size="small"
        :icon="ArrowUp"
        :disabled="index === 0"
        :aria-label="t('prepare.actionOn', { action: t('prepare.moveUp'), name })"
        @click="swapWithNext(index - 1)"
      />
      <el-button
        text
        size="small"
        :icon="ArrowDown"
        :disabled="index === step.levels.length - 1"
        :aria-label="t('prepare.actionOn', { action: t('prepare.moveDown'), name })"
        @click="swapWithNext(index)"
      />
      {{ name }}
    </li>
  </ol>
</template>
