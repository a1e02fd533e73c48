<script setup lang="ts">
import { AGGREGATIONS, type Aggregation, type StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import { listColumnNames, type ColumnList } from '../step-context'
import NameField from './NameField.vue'

type AggregationKeys = Pick<StepOf<'collapse'>, 'take' | 'orderBy'>

defineProps<{ step: AggregationKeys; columns: ColumnList }>()
const emit = defineEmits<{ patch: [change: AggregationKeys] }>()
</script>

<template>
  <div class="pairs">
    <ChoiceField
      :label="t('prepare.fields.take')"
      :placeholder="t('prepare.fields.takeNone')"
      :choices="AGGREGATIONS.map((value) => ({ value, label: t(`prepare.take.${value}`) }))"
      :model-value="step.take"
      @update:model-value="emit('patch', { take: ($event as Aggregation | null) ?? undefined })"
    />
    <NameField
      :label="t('prepare.fields.orderBy')"
      :placeholder="t('prepare.fields.fileOrder')"
      :names="listColumnNames(columns, 'date', 'numeric')"
      :model-value="step.orderBy"
      @update:model-value="emit('patch', { orderBy: $event })"
    />
  </div>
</template>
