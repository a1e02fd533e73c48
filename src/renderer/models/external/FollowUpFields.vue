<script setup lang="ts">
import { computed, watch } from 'vue'
import type { ExternalChoices } from '#core/external/prepare'
import type { ModelCard } from '#core/model/model'
import { listHorizons, TIME_UNITS, type TimeUnit } from '#core/table/horizons'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import { formatHorizons } from '../../results/external/cohort-blocks'
import { getTimeUnit } from '../wording'

const { model, choices } = defineProps<{ model: ModelCard; choices: ExternalChoices }>()
const followUp = defineModel<string | null>('followUp', { required: true })
const start = defineModel<string | null>('start', { required: true })
/** Null for the unit that the column states, or else the model's. */
const timeUnit = defineModel<TimeUnit | null>('timeUnit', { required: true })

const modelUnit = computed(() => getTimeUnit(model))
const isEndDate = computed(() => choices.dateColumns.includes(followUp.value ?? ''))
const defaultUnit = computed(
  () => choices.timeUnits.find(({ column }) => column === followUp.value)?.unit ?? modelUnit.value,
)
const hint = computed(() => {
  if (!model.horizon) return ''
  const time = formatHorizons(model, listHorizons(model.horizon))
  return modelUnit.value
    ? t('external.form.followUpHint', { time })
    : t('library.external.followUpHint', { followUp: model.horizon.followUp, time })
})

watch(followUp, () => {
  timeUnit.value = null
  if (!isEndDate.value) start.value = null
})
</script>

<template>
  <ChoiceField
    v-model="followUp"
    :label="t('library.external.followUp')"
    :hint
    :choices="choices.mismatches.unusedColumns"
  />
  <ChoiceField
    v-if="isEndDate"
    v-model="start"
    :label="t('external.form.start')"
    :choices="choices.dateColumns.filter((name) => name !== followUp)"
  />
  <ChoiceField
    v-else-if="modelUnit"
    :model-value="timeUnit ?? defaultUnit"
    :label="t('external.form.unit')"
    :choices="TIME_UNITS.map((value) => ({ value, label: t(`external.form.units.${value}`) }))"
    @update:model-value="timeUnit = TIME_UNITS.find((unit) => unit === $event) ?? null"
  />
</template>
