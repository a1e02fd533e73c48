<script setup lang="ts">
import { computed } from 'vue'
import { findRankOrder } from '#core/preprocess/ranks'
import { CODINGS, type ColumnSettings, type Overrides } from '#core/preprocess/spec'
import { orderLevels } from '#core/scales/level-order'
import FormField from '../../candidates/FormField.vue'
import NumberField from '../../candidates/NumberField.vue'
import { t } from '../../base/i18n'
import LevelOrder from './LevelOrder.vue'
import { formatLevel } from '../../base/labels'

/** `levels` are given for one `column`, whose order can then be set. */
const { settings, levels } = defineProps<{
  settings: ColumnSettings
  column: string
  levels?: string[] | null
}>()
const emit = defineEmits<{ change: [change: Overrides] }>()

const order = computed(() => {
  const missingLevels = settings.treatAsMissing.map(String)
  const observed = (levels ?? []).filter((level) => !missingLevels.includes(level))
  return orderLevels(observed, settings.order)
})
const isOrderKnown = computed(() => findRankOrder({ levels: order.value }, settings) !== null)

/** Adds no level to the stated order, since the listed order may be alphabetical. */
function setReference(level: string): void {
  emit('change', { order: [...new Set([level, ...(settings.order ?? [])])] })
}
</script>

<template>
  <h3>{{ t('wizard.preprocess.coding.title') }}</h3>
  <FormField
    v-slot="{ label }"
    :label="t('wizard.preprocess.coding.label')"
    :hint="t(`wizard.preprocess.coding.hints.${settings.coding}`)"
  >
    <el-select
      :model-value="settings.coding"
      :aria-label="label"
      @update:model-value="emit('change', { coding: $event })"
    >
      <el-option
        v-for="choice in CODINGS"
        :key="choice"
        :value="choice"
        :label="t(`wizard.preprocess.coding.${choice}`)"
      />
    </el-select>
  </FormField>
  <FormField
    v-if="levels && settings.coding === 'reference'"
    v-slot="{ label }"
    :label="t('wizard.preprocess.reference')"
  >
    <el-select
      :model-value="order[0]"
      filterable
      :aria-label="label"
      @update:model-value="setReference"
    >
      <el-option
        v-for="level in levels"
        :key="level"
        :value="level"
        :label="formatLevel(column, level)"
      />
    </el-select>
  </FormField>
  <FormField v-else-if="levels" :label="t('wizard.preprocess.order')">
    <LevelOrder
      :column
      :order="order"
      :is-known="isOrderKnown"
      :is-ordinal="settings.coding === 'ordinal'"
      @change="emit('change', { order: $event })"
    />
  </FormField>
  <NumberField
    v-if="settings.coding !== 'ordinal'"
    :model-value="settings.poolBelow"
    :label="t('wizard.preprocess.pool.label')"
    :hint="t('wizard.preprocess.pool.hint')"
    :min="0"
    :max="50"
    is-proportion
    @update:model-value="emit('change', { poolBelow: $event })"
  />
</template>
