<script setup lang="ts">
import { IMPUTATIONS, type ColumnSettings, type Overrides } from '#core/preprocess/spec'
import FormField from '../../candidates/FormField.vue'
import ListInput from '../../candidates/ListInput.vue'
import { t } from '../../base/i18n'
import { readCodes, readNumbers } from './settings'
import { formatLevel } from '../../base/labels'

defineProps<{
  settings: ColumnSettings
  column: string
  levels?: string[] | null
  isNumericOnly: boolean
}>()
const emit = defineEmits<{ change: [change: Overrides] }>()

const setCodes = (codes: unknown[]): void =>
  emit('change', { treatAsMissing: codes as ColumnSettings['treatAsMissing'] })
</script>

<template>
  <h3>{{ t('wizard.preprocess.missing.title') }}</h3>
  <FormField
    v-slot="{ label }"
    :label="t('wizard.preprocess.missing.label')"
    :hint="t(`wizard.preprocess.missing.hints.${settings.missing}`)"
  >
    <el-select
      :model-value="settings.missing"
      :aria-label="label"
      @update:model-value="emit('change', { missing: $event })"
    >
      <el-option
        v-for="choice in IMPUTATIONS"
        :key="choice"
        :value="choice"
        :label="t(`wizard.preprocess.missing.${choice}`)"
      />
    </el-select>
  </FormField>
  <slot />
  <FormField :label="t('wizard.preprocess.indicator.label')">
    <el-checkbox
      :model-value="settings.missingIndicator"
      @change="emit('change', { missingIndicator: !settings.missingIndicator })"
    >
      {{ t('wizard.preprocess.indicator.hint') }}
    </el-checkbox>
  </FormField>
  <FormField
    v-slot="{ label }"
    :label="t('wizard.preprocess.codes.label')"
    :hint="t('wizard.preprocess.codes.hint')"
  >
    <el-select
      v-if="levels"
      :model-value="settings.treatAsMissing.map(String).filter((code) => levels?.includes(code))"
      multiple
      filterable
      :aria-label="label"
      :placeholder="t('wizard.roles.none')"
      @update:model-value="setCodes"
    >
      <el-option
        v-for="level in levels"
        :key="level"
        :value="level"
        :label="formatLevel(column, level)"
      />
    </el-select>
    <ListInput
      v-else
      :label="label"
      :text="settings.treatAsMissing.join('; ')"
      :placeholder="t('wizard.roles.none')"
      :parse="isNumericOnly ? readNumbers : readCodes"
      @change="setCodes"
    />
  </FormField>
</template>
