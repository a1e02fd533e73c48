<script setup lang="ts">
import type { ColumnType } from '#core/table/table'
import { t } from '../../base/i18n'
import { listColumnNames, useStepContext } from '../step-context'
import NameField from './NameField.vue'

/** The column that a step acts on. Without `types`, every column is offered. */
defineProps<{ column: string; types?: ColumnType[] }>()
const emit = defineEmits<{ choose: [column: string] }>()

const { columns } = useStepContext()
</script>

<template>
  <NameField
    :label="t('prepare.fields.column')"
    :names="types ? listColumnNames(columns, ...types) : columns.names"
    :model-value="column"
    @update:model-value="emit('choose', $event ?? '')"
  />
</template>
