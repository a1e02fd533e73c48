<script setup lang="ts">
import { ArrowDown, ArrowUp, Delete, Edit } from '@element-plus/icons-vue'
import type { Step } from '#core/prepare/spec'
import type { StepsPreview } from '#core/previews/prepare'
import { t, translateMessage } from '../base/i18n'
import MessageList from '../components/MessageList.vue'
import { describeEffect, describeStep, withoutStepNumber } from './describe-step'

const { steps, preview } = defineProps<{ steps: Step[]; preview: StepsPreview | undefined }>()
/** The step after which the grid shows the table. */
const selectedIndex = defineModel<number | null>('selected', { required: true })
const emit = defineEmits<{ edit: [index: number]; change: [steps: Step[]] }>()

function listActions(
  index: number,
): { label: string; icon: typeof Edit; isDisabled: boolean; run: () => void }[] {
  const swapWithNext = (first: number): void =>
    emit('change', steps.toSpliced(first, 2, steps[first + 1], steps[first]))
  const isAfterError = Boolean(preview?.error) && index > (preview?.reports.length ?? 0)
  return [
    {
      label: t('prepare.edit'),
      icon: Edit,
      isDisabled: isAfterError,
      run: () => emit('edit', index),
    },
    {
      label: t('prepare.moveUp'),
      icon: ArrowUp,
      isDisabled: index === 0,
      run: () => swapWithNext(index - 1),
    },
    {
      label: t('prepare.moveDown'),
      icon: ArrowDown,
      isDisabled: index === steps.length - 1,
      run: () => swapWithNext(index),
    },
    {
      label: t('shell.delete'),
      icon: Delete,
      isDisabled: false,
      run: () => emit('change', steps.toSpliced(index, 1)),
    },
  ]
}
</script>

<template>
  <ol :aria-label="t('prepare.stepList')">
    <li v-for="(step, index) in steps" :key="index" :class="{ selected: index === selectedIndex }">
      <button
        type="button"
        class="title"
        :aria-pressed="index === selectedIndex"
        @click="selectedIndex = index === selectedIndex ? null : index"
      >
        {{ index + 1 }}. {{ t(`prepare.kinds.${step.step}`) }}
      </button>
      <div class="actions">
        <el-button
          v-for="{ label, icon, isDisabled, run } in listActions(index)"
          :key="label"
          text
          size="small"
          :icon
          :title="label"
          :disabled="isDisabled"
          :aria-label="t('prepare.actionOn', { action: label, name: index + 1 })"
          @click="run"
        />
      </div>
      <div class="details">
        <p>{{ describeStep(step) }}</p>
        <template v-if="preview?.reports[index]">
          <p class="muted">{{ describeEffect(step, preview.reports[index]) }}</p>
          <p
            v-for="(note, noteIndex) in preview.reports[index].notes"
            :key="noteIndex"
            class="muted"
          >
            {{ translateMessage(note) }}
          </p>
        </template>
        <template v-else-if="preview?.error">
          <MessageList
            v-if="index === preview.reports.length"
            :messages="[withoutStepNumber(preview.error)]"
            kind="error"
          />
          <p v-else class="muted">{{ t('prepare.notReached') }}</p>
        </template>
      </div>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 6px;
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 4px 4px 6px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.selected {
  border-color: var(--accent);
  background: var(--accent-fill);
}
.title {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font-size: inherit;
  font-weight: 600;
  text-align: left;
  cursor: pointer;
}
.actions .el-button {
  margin: 0;
  padding: 6px;
}
.details {
  grid-column: span 2;
}
.muted {
  font-size: 12px;
}
</style>
