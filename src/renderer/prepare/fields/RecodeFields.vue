<script setup lang="ts">
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import LevelTexts from './LevelTexts.vue'
import ColumnField from './ColumnField.vue'

const { step } = defineProps<{ step: StepOf<'recode'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'recode'>>] }>()

function getNewName(level: string): string {
  return Object.hasOwn(step.map, level) ? String(step.map[level] ?? '') : level
}

function renameLevel(level: string, name: string): void {
  const others = Object.entries(step.map).filter(([key]) => key !== level)
  emit('patch', {
    map: Object.fromEntries(name === level ? others : [...others, [level, name || null]]),
  })
}
</script>

<template>
  <ColumnField :column="step.column" @choose="emit('patch', { column: $event, map: {} })" />
  <p class="muted">{{ t('prepare.fields.recodeHint') }}</p>
  <LevelTexts
    :column="step.column"
    :get-text="getNewName"
    :too-many-text="t('prepare.fields.tooManyLevels')"
    @edit="renameLevel"
  />
</template>
