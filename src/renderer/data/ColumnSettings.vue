<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  createColumnOptionsLookup,
  DATE_ORDERS,
  DECIMAL_MARKS,
  type ColumnOptions,
  type ImportOptions,
} from '#core/import/options'
import { COLUMN_TYPES } from '#core/table/table'
import type { TableMetadata } from '#ipc/datasets'
import { findClosestMatches } from '../components/search'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import LabelledChoice from './LabelledChoice.vue'

const AUTOMATIC = 'automatic'
const MAX_LISTED = 100
type Automatic = typeof AUTOMATIC

const { tableMetadata, options } = defineProps<{
  tableMetadata: TableMetadata
  options: ImportOptions
}>()
const column = defineModel<number>('column', { required: true })
const emit = defineEmits<{ change: [patch: ImportOptions] }>()

const search = ref('')
const name = computed(() => tableMetadata.names[column.value])
const columnOptions = computed(() => createColumnOptionsLookup(options)(name.value))
const listedIndices = computed(() =>
  findClosestMatches(tableMetadata.names, search.value).slice(0, MAX_LISTED),
)

function change<Key extends keyof ColumnOptions>(
  key: Key,
  value: ColumnOptions[Key] | Automatic,
): void {
  emit('change', {
    columns: [{ name: name.value, [key]: value === AUTOMATIC ? undefined : value }],
  })
}

function getTypeName(type: NonNullable<ColumnOptions['type']> | Automatic): string {
  if (type !== AUTOMATIC) return t(`data.types.${type}`)
  if (columnOptions.value.type) return t('data.column.automatic')
  return t('data.column.automaticAs', {
    type: t(`data.types.${tableMetadata.types[column.value]}`),
  })
}

const NAMES = {
  automatic: 'data.column.automatic',
  '.': 'files.answers.decimalPoint',
  ',': 'files.answers.decimalComma',
  dmy: 'files.answers.dmy',
  mdy: 'files.answers.mdy',
  ymd: 'files.answers.ymd',
} as const
const getChoiceName = (choice: keyof typeof NAMES): string => t(NAMES[choice])
</script>

<template>
  <SectionCard :title="t('data.column.title')" :hint="t('data.column.hint')">
    <div class="fields">
      <span class="muted" aria-hidden="true">{{ t('data.column.column') }}</span>
      <el-select
        v-model="column"
        filterable
        :filter-method="(text: string) => (search = text)"
        :aria-label="t('data.column.column')"
      >
        <template #label>{{ name }}</template>
        <el-option
          v-for="index in listedIndices"
          :key="index"
          :value="index"
          :label="tableMetadata.names[index]"
        />
      </el-select>
      <LabelledChoice
        :label="t('data.column.type')"
        :value="columnOptions.type ?? AUTOMATIC"
        :choices="[AUTOMATIC, ...COLUMN_TYPES]"
        :get-label="getTypeName"
        @choose="change('type', $event)"
      />
      <LabelledChoice
        :label="t('data.column.decimalMark')"
        :value="columnOptions.decimalMark ?? AUTOMATIC"
        :choices="[AUTOMATIC, ...DECIMAL_MARKS]"
        :get-label="getChoiceName"
        @choose="change('decimalMark', $event)"
      />
      <LabelledChoice
        :label="t('data.column.dateOrder')"
        :value="columnOptions.dateOrder ?? AUTOMATIC"
        :choices="[AUTOMATIC, ...DATE_ORDERS]"
        :get-label="getChoiceName"
        @choose="change('dateOrder', $event)"
      />
      <span class="muted" aria-hidden="true">{{ t('data.column.missingCodes') }}</span>
      <el-input-tag
        :key="name"
        :model-value="columnOptions.missingCodes"
        :aria-label="t('data.column.missingCodes')"
        :placeholder="t('data.column.missingHint')"
        @update:model-value="change('missingCodes', $event ?? [])"
      />
    </div>
  </SectionCard>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 6px 10px;
  font-size: 12px;
}
.fields > .choice {
  display: contents;
}
</style>
