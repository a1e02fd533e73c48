<script setup lang="ts">
import { computed } from 'vue'
import { withOutcomeType } from '#core/study/outcome-edits'
import { OUTCOME_TYPE_IDS, type OutcomeTypeId } from '#core/table/frame'
import { withOutcome } from '#core/study/draft-edits'
import { MAX_CLASSES, MAX_OUTCOME_LEVELS } from '#core/outcomes/classification/outcome-column'
import type { SchemaColumn } from '#core/study/table-schema'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import ColumnSelect from '../../draft/ColumnSelect.vue'
import { useDraft } from '../../draft/draft'
import { editColumns } from '../../draft/edit'
import { useLevels } from '../use-levels'
import OutcomeLevels from './OutcomeLevels.vue'
import { formatColumnChoice } from '../../base/labels'

const MAX_SUGGESTIONS = 12

const draft = useDraft()
const { study, outcomeType, tableSchema } = draft
const isContinuous = computed(() => outcomeType.value === 'regression')
const levels = useLevels(() => (isContinuous.value ? undefined : study.value.outcome))

/** Sort rank as an outcome: measurements, or else categorical columns, then codes, then the rest. */
function getOutcomeRank({ levelCount, isCode, isMeasurement, reason }: SchemaColumn): number {
  if (isContinuous.value) return isMeasurement && !reason ? 0 : 2
  if (levelCount >= 2 && levelCount <= MAX_CLASSES) return 0
  return isCode ? 1 : 2
}
// The outcome is usually the last column, so it sorts first among ties.
const choices = computed(() =>
  [...tableSchema.columns.slice(-1), ...tableSchema.columns.slice(0, -1)]
    .filter(({ type }) => type !== 'date')
    .sort((a, b) => getOutcomeRank(a) - getOutcomeRank(b)),
)
const suggestions = computed(() =>
  choices.value.slice(0, MAX_SUGGESTIONS).filter((column) => getOutcomeRank(column) < 2),
)

function chooseType(type: unknown): void {
  editColumns(draft, withOutcomeType(study.value, tableSchema, type as OutcomeTypeId))
}

function chooseOutcome(name: string | undefined): void {
  if (name && name !== study.value.outcome)
    editColumns(draft, withOutcome(study.value, tableSchema, name))
}
</script>

<template>
  <SectionCard :title="t('wizard.outcome.title')">
    <el-radio-group
      :model-value="outcomeType"
      class="listed"
      :aria-label="t('wizard.outcome.typeQuestion')"
      @update:model-value="chooseType"
    >
      <el-radio v-for="type in OUTCOME_TYPE_IDS" :key="type" :value="type">
        {{ t(`wizard.outcome.types.${type}.name`) }}
        <span class="muted example">{{ t(`wizard.outcome.types.${type}.example`) }}</span>
      </el-radio>
    </el-radio-group>
    <p>{{ t(`wizard.outcome.types.${outcomeType}.question`) }}</p>
    <ColumnSelect
      :model-value="study.outcome"
      :columns="choices"
      :aria-label="t('wizard.outcome.title')"
      :placeholder="t('wizard.outcome.placeholder')"
      @update:model-value="chooseOutcome"
    />
    <div v-if="!study.outcome && suggestions.length > 0" class="row shortlist">
      <p class="muted">{{ t('wizard.outcome.shortlist') }}</p>
      <el-button v-for="{ name } in suggestions" :key="name" @click="chooseOutcome(name)">{{
        formatColumnChoice(name)
      }}</el-button>
    </div>
    <MessageList v-if="levels.error" :messages="[levels.error]" kind="error" />
    <OutcomeLevels
      v-if="levels.data && levels.data.length > 1 && levels.data.length <= MAX_OUTCOME_LEVELS"
      :levels="levels.data"
    />
  </SectionCard>
</template>

<style scoped>
.example {
  margin-left: 6px;
  font-size: 12px;
}
.shortlist p {
  width: 100%;
}
.shortlist .el-button {
  max-width: 100%;
  justify-content: start;
  overflow: hidden;
}
</style>
