<script setup lang="ts">
import { computed } from 'vue'
import { getColumnRoles } from '#core/study/draft-columns'
import type { SchemaColumn } from '#core/study/table-schema'
import { t } from '../base/i18n'
import ColumnSelect from '../draft/ColumnSelect.vue'
import { useDraft } from '../draft/draft'

const { multiple, accepts = ({ type }) => type === 'numeric' || type === 'categorical' } =
  defineProps<{ label: string; multiple?: boolean; accepts?: (column: SchemaColumn) => boolean }>()
const chosen = defineModel<string[]>({ required: true })
const { study, tableSchema, columns } = useDraft()

/** Excludes columns with a role, such as the outcome or patient ID, unless already selected. */
const eligibleColumns = computed(() => {
  const roles = getColumnRoles(study.value, tableSchema)
  return columns.filter(
    (column) => chosen.value.includes(column.name) || (!roles.has(column.name) && accepts(column)),
  )
})
</script>

<template>
  <ColumnSelect
    :model-value="multiple ? chosen : chosen[0]"
    :columns="eligibleColumns"
    :multiple="multiple"
    :aria-label="label"
    :placeholder="t('candidates.chooseColumn')"
    @update:model-value="chosen = [$event ?? []].flat()"
  />
</template>
