<script setup lang="ts">
import type { ColumnType } from '#core/table/table'
import { t } from '../base/i18n'

defineProps<{
  params: {
    displayName: string
    /** Set if `displayName` is a label. */
    rawName?: string
    type: ColumnType
    columnIndex: number
    context: { selected: () => number }
  }
}>()
</script>

<template>
  <div
    class="column-header"
    :class="{ selected: params.context.selected() === params.columnIndex }"
  >
    <strong>{{ params.displayName }}</strong>
    <span class="muted">{{
      [params.rawName, t(`data.types.${params.type}`)].filter(Boolean).join(' · ')
    }}</span>
  </div>
</template>
