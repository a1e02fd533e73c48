<script setup lang="ts" generic="Chosen extends string | string[] | undefined">
import { computed, ref } from 'vue'
import type { SchemaColumn } from '#core/study/table-schema'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { filterColumns } from './column-search'
import { formatColumnChoice } from '../base/labels'

const MAX_SHOWN = 100

const { columns } = defineProps<{ columns: readonly SchemaColumn[] }>()
const chosen = defineModel<Chosen>()

const query = ref('')
const matches = computed(() => filterColumns(columns, query.value))
</script>

<template>
  <el-select
    v-model="chosen"
    filterable
    default-first-option
    fit-input-width
    :reserve-keyword="false"
    :persistent="false"
    :filter-method="(text: string) => (query = text)"
    :no-data-text="t('wizard.noSuchColumn')"
    @visible-change="query = ''"
  >
    <el-option
      v-for="{ name } in matches.slice(0, MAX_SHOWN)"
      :key="name"
      :value="name"
      :label="formatColumnChoice(name)"
    />
    <template v-if="matches.length > MAX_SHOWN" #footer>
      <span class="muted">
        {{ t('wizard.typeToNarrow', { count: formatNumber(matches.length - MAX_SHOWN) }) }}
      </span>
    </template>
  </el-select>
</template>
