<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { parseIdentifierName } from '#core/import/identifier-names'
import type { StepOf } from '#core/prepare/spec'
import { invokeChannel } from '../../base/bridge'
import { t } from '../../base/i18n'
import LabelledField from '../../components/LabelledField.vue'
import { useLoaded } from '../../components/use-loaded'
import { listColumnNames, NO_COLUMNS, useStepContext } from '../step-context'
import AggregationFields from './AggregationFields.vue'
import DatasetField from './DatasetField.vue'
import NameField from './NameField.vue'
import NumberField from './NumberField.vue'
import TextField from './TextField.vue'

type JoinStep = StepOf<'join'>

const { step } = defineProps<{ step: JoinStep }>()
const emit = defineEmits<{ patch: [change: Partial<JoinStep>] }>()

const { source, columns } = useStepContext()
const otherId = ref<number>()
const other = useLoaded(
  () => otherId.value,
  async (id) => (id === undefined ? undefined : invokeChannel('datasets.open', id)),
)
const otherColumns = computed(() => other.data?.tableMetadata ?? NO_COLUMNS)
const testColumn = computed(() => step.pivot?.names)
const tests = useLoaded(
  () => ({ datasetId: otherId.value, column: testColumn.value }),
  async ({ datasetId, column }) =>
    datasetId && column ? invokeChannel('studies.countLevels', { datasetId, column }) : null,
)
const columnChoices = computed(() => {
  const names = step.pivot
    ? (tests.data?.map(({ level }) => level) ?? [])
    : otherColumns.value.names
  return names.map((value) => ({ value, label: value }))
})

// A new step starts from the identifier that both tables have, and the other table's only date.
watch(otherColumns, (table) => {
  if (step.on) return
  const otherNames = new Set(table.names)
  const shared = columns.value.names.filter((name) => otherNames.has(name))
  const dates = listColumnNames(table, 'date')
  emit('patch', {
    on: shared.find(parseIdentifierName) ?? shared[0] ?? '',
    orderBy: dates.length === 1 ? dates[0] : undefined,
  })
})

function patchPivot(change?: Partial<NonNullable<JoinStep['pivot']>>): void {
  emit('patch', {
    pivot: change && { names: '', values: '', ...step.pivot, ...change },
    columns: undefined,
  })
}

/** By default a window ends on its index date, since a later result could leak the outcome. */
function patchWindow(change: Partial<NonNullable<JoinStep['window']>>): void {
  const { index, ...days } = { ...(step.window ?? { to: 0 }), ...change }
  emit('patch', { window: index ? { index, ...days } : undefined })
}
</script>

<template>
  <DatasetField
    :hash="step.hash"
    :own-id="source.datasetId"
    @choose="emit('patch', $event)"
    @found="otherId = $event"
  />
  <template v-if="other.data">
    <div class="pairs">
      <NameField
        :label="t('prepare.fields.on')"
        :names="columns.names"
        :model-value="String(step.on)"
        @update:model-value="emit('patch', { on: $event ?? '' })"
      />
      <NameField
        :label="t('prepare.fields.otherOn')"
        :names="otherColumns.names"
        :model-value="String(step.otherOn ?? step.on)"
        @update:model-value="emit('patch', { otherOn: $event })"
      />
    </div>
    <el-checkbox
      :label="t('prepare.fields.isLong')"
      :model-value="Boolean(step.pivot)"
      @update:model-value="patchPivot($event ? {} : undefined)"
    />
    <div v-if="step.pivot" class="pairs">
      <NameField
        :label="t('prepare.fields.pivotNames')"
        :names="otherColumns.names"
        :model-value="step.pivot.names"
        @update:model-value="patchPivot({ names: $event ?? '' })"
      />
      <NameField
        :label="t('prepare.fields.pivotValues')"
        :names="otherColumns.names"
        :model-value="step.pivot.values"
        @update:model-value="patchPivot({ values: $event ?? '' })"
      />
    </div>
    <el-checkbox
      v-if="step.pivot"
      :label="t('prepare.fields.dataChecks')"
      :model-value="step.dataChecks !== false"
      @update:model-value="emit('patch', { dataChecks: $event ? undefined : false })"
    />
    <AggregationFields :step :columns="otherColumns" @patch="emit('patch', $event)" />
    <NameField
      :label="t('prepare.fields.index')"
      :placeholder="t('prepare.fields.noWindow')"
      :names="listColumnNames(columns, 'date')"
      :model-value="step.window?.index"
      @update:model-value="patchWindow({ index: $event })"
    />
    <div v-if="step.window" class="pairs">
      <NumberField
        :label="t('prepare.fields.windowFrom')"
        :model-value="step.window.from"
        @update:model-value="patchWindow({ from: $event })"
      />
      <NumberField
        :label="t('prepare.fields.windowTo')"
        :model-value="step.window.to"
        @update:model-value="patchWindow({ to: $event })"
      />
    </div>
    <p class="muted">{{ t('prepare.fields.windowHint') }}</p>
    <div class="pairs">
      <LabelledField v-slot="{ id }" :label="t('prepare.fields.columns')">
        <el-select-v2
          :id
          :model-value="step.columns ?? []"
          :options="columnChoices"
          :placeholder="t('prepare.fields.allColumns')"
          multiple
          filterable
          collapse-tags
          @update:model-value="
            emit('patch', { columns: $event.length > 0 ? [...$event] : undefined })
          "
        />
      </LabelledField>
      <TextField
        :label="t('prepare.fields.suffix')"
        :model-value="step.suffix"
        @update:model-value="emit('patch', { suffix: $event || undefined })"
      />
    </div>
  </template>
</template>
