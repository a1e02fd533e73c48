<script setup lang="ts">
import { computed, provide, type Component } from 'vue'
import type { Message } from '#core/base/messages'
import type { StepReport } from '#core/prepare/apply-steps'
import type { Step, StepKind } from '#core/prepare/spec'
import type { TableSource } from '#ipc/prepare'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import MessageList from '../components/MessageList.vue'
import { useLoadedOnce } from '../components/use-loaded'
import { describeEffect, withoutStepNumber } from './describe-step'
import AppendFields from './fields/AppendFields.vue'
import CollapseFields from './fields/CollapseFields.vue'
import ConvertFields from './fields/ConvertFields.vue'
import DeriveFields from './fields/DeriveFields.vue'
import FilterFields from './fields/FilterFields.vue'
import JoinFields from './fields/JoinFields.vue'
import LabelFields from './fields/LabelFields.vue'
import OrderFields from './fields/OrderFields.vue'
import RecodeFields from './fields/RecodeFields.vue'
import SetFields from './fields/SetFields.vue'
import SplitFields from './fields/SplitFields.vue'
import { NO_COLUMNS, STEP_CONTEXT } from './step-context'

const FIELDS: Record<StepKind, Component> = {
  filter: FilterFields,
  derive: DeriveFields,
  set: SetFields,
  recode: RecodeFields,
  order: OrderFields,
  convert: ConvertFields,
  split: SplitFields,
  label: LabelFields,
  join: JoinFields,
  append: AppendFields,
  collapse: CollapseFields,
}

const { source, error } = defineProps<{
  /** The table before this step. */
  source: TableSource
  step: Step
  isComplete: boolean
  report: StepReport | undefined
  error: Message | null
}>()
defineEmits<{ patch: [change: Partial<Step>]; apply: []; cancel: [] }>()

const before = useLoadedOnce(() => invokeChannel('prepare.preview', source))
provide(STEP_CONTEXT, {
  source,
  columns: computed(() => before.data?.tableMetadata ?? NO_COLUMNS),
  error: computed(() => error),
})
</script>

<template>
  <form :aria-label="t(`prepare.kinds.${step.step}`)" @submit.prevent="$emit('apply')">
    <h2>{{ t(`prepare.kinds.${step.step}`) }}</h2>
    <div class="fields">
      <component :is="FIELDS[step.step]" :step @patch="$emit('patch', $event)" />
      <MessageList v-if="error" :messages="[withoutStepNumber(error)]" kind="error" />
      <MessageList v-else :messages="report?.notes ?? []" />
    </div>
    <div class="row">
      <el-button type="primary" native-type="submit" :disabled="!isComplete">{{
        t('prepare.apply')
      }}</el-button>
      <el-button @click="$emit('cancel')">{{ t('shell.cancel') }}</el-button>
      <p role="status" class="muted">{{ report && describeEffect(step, report) }}</p>
    </div>
  </form>
</template>

<style scoped>
form,
.fields {
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}
.fields {
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
}
.fields > :deep(*) {
  flex: none;
}
.fields :deep(.pairs) {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: end;
  gap: 10px;
}
.fields :deep(.el-checkbox) {
  height: auto;
  white-space: normal;
}
.fields :deep(ol) {
  margin: 0;
}
[role='status'] {
  flex: 1;
  font-size: 12px;
}
</style>
