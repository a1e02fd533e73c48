<script setup lang="ts">
import { computed } from 'vue'
import type { ImportSettings } from '#core/import/imported'
import { ENCODINGS, type ImportOptions } from '#core/import/options'
import { t } from '../base/i18n'
import LabelledChoice from './LabelledChoice.vue'
import { getEncodingName, getSeparatorName, SEPARATORS } from './setting-names'

const HEADER_ROWS = [0, 1, 2, 3, 4, 5]

const { settings, options } = defineProps<{
  /** Undefined if the file has not been read once yet. */
  settings?: ImportSettings
  options: ImportOptions
  isPasted: boolean
}>()
const emit = defineEmits<{ change: [patch: ImportOptions] }>()

const effectiveSettings = computed(() => ({ ...settings, ...options }))
const sheets = computed(() => settings?.sheets ?? [])
const hasLayout = computed(() => !settings?.format)
</script>

<template>
  <div class="settings">
    <LabelledChoice
      v-if="sheets.length > 0"
      class="wide"
      :label="t('data.preview.sheet')"
      :value="effectiveSettings.sheet"
      :choices="sheets"
      @choose="emit('change', { sheet: $event })"
    />
    <LabelledChoice
      v-if="!isPasted && (sheets.length === 0 || effectiveSettings.encoding)"
      class="wide"
      :label="t('data.preview.encoding')"
      :value="effectiveSettings.encoding"
      :choices="ENCODINGS"
      :get-label="getEncodingName"
      @choose="emit('change', { encoding: $event })"
    />
    <LabelledChoice
      v-if="sheets.length === 0 && hasLayout"
      :label="t('data.preview.separator')"
      :value="effectiveSettings.separator"
      :choices="[...SEPARATORS.keys()]"
      :get-label="getSeparatorName"
      @choose="emit('change', { separator: $event })"
    />
    <label v-if="hasLayout">
      <span class="muted">{{ t('data.preview.headerRow') }}</span>
      <el-input-number
        :model-value="effectiveSettings.headerRow"
        :min="1"
        :max="1000"
        :precision="0"
        :aria-label="t('data.preview.headerRow')"
        controls-position="right"
        @change="emit('change', { headerRow: $event ?? undefined })"
      />
    </label>
    <LabelledChoice
      v-if="hasLayout"
      :label="t('data.preview.headerRows')"
      :value="effectiveSettings.headerRows"
      :choices="HEADER_ROWS"
      @choose="emit('change', { headerRows: $event })"
    />
  </div>
</template>

<style scoped>
.settings {
  display: flex;
  flex-wrap: wrap;
  gap: 8px var(--gap);
}
.settings > * {
  width: 136px;
}
.settings > .wide {
  width: 216px;
}
label {
  display: grid;
  gap: 2px;
  font-size: 12px;
}
.el-input-number {
  width: 100%;
}
</style>
