<script setup lang="ts">
import type { ImportOptions } from '#core/import/options'
import { type PendingQuestion, needsAnswer } from '#core/import/questions'
import { translateMessage, t } from '../base/i18n'
import RowLinks from './RowLinks.vue'
import type { CellAddress } from './use-shown-cell'

defineProps<{ questions: PendingQuestion[] }>()
defineEmits<{ answer: [patch: ImportOptions]; show: [address: CellAddress] }>()
</script>

<template>
  <div v-if="questions.length > 0" class="questions">
    <div
      v-for="(question, index) in questions"
      :key="index"
      role="group"
      :aria-label="translateMessage(question)"
    >
      <p>
        {{ translateMessage(question) }}
        <template v-if="question.otherColumns">{{
          t('files.notes.likewise', question.otherColumns)
        }}</template>
      </p>
      <div class="row">
        <el-button
          v-for="({ label, patch }, answer) in question.answers"
          :key="answer"
          size="small"
          @click="$emit('answer', patch)"
        >
          {{ translateMessage(label) }}
        </el-button>
        <RowLinks
          v-if="question.cells"
          :cells="question.cells"
          @show="$emit('show', { rowIndex: $event, columnName: question.column ?? '' })"
        />
        <span v-if="!needsAnswer(question)" class="muted">{{ t('data.preview.optional') }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.questions {
  display: grid;
  flex: none;
  gap: 10px;
  max-height: 34vh;
  padding: 10px 12px;
  overflow: auto;
  border: 1px solid color-mix(in srgb, var(--warning) 40%, var(--surface));
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--warning) 7%, var(--surface));
}
.row {
  margin-top: 4px;
}
.row > .el-button {
  margin: 0;
}
</style>
