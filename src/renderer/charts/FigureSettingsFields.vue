<script setup lang="ts">
import { computed } from 'vue'
import {
  COLUMN_WIDTHS_MM,
  FIGURE_FORMATS,
  FONT_SIZE_RANGE,
  WIDTH_RANGE_MM,
} from '#core/report/figures'
import { t } from '../base/i18n'
import LabelledField from '../components/LabelledField.vue'
import type { Chart } from './chart'
import { figureSettings } from './figure-settings'
import { renderFigureSvg } from './images'

const { previewCharts } = defineProps<{ previewCharts: readonly Chart[] }>()

const previewUrl = computed(
  () =>
    `data:image/svg+xml,${encodeURIComponent(renderFigureSvg(previewCharts, figureSettings).toWellFormed())}`,
)
</script>

<template>
  <div class="figure-settings">
    <div class="stack">
      <LabelledField v-slot="{ id }" :label="t('exports.figure.format')">
        <el-select :id v-model="figureSettings.format">
          <el-option
            v-for="format in FIGURE_FORMATS"
            :key="format"
            :value="format"
            :label="t(`exports.figure.formats.${format}`)"
          />
        </el-select>
      </LabelledField>
      <LabelledField v-slot="{ id }" :label="t('exports.figure.width')">
        <el-input-number
          :id
          v-model="figureSettings.widthMm"
          v-bind="WIDTH_RANGE_MM"
          :value-on-clear="COLUMN_WIDTHS_MM.double"
        />
        <el-radio-group
          v-model="figureSettings.widthMm"
          size="small"
          :aria-label="t('exports.figure.columns')"
        >
          <el-radio-button v-for="(width, key) in COLUMN_WIDTHS_MM" :key :value="width">
            {{ t(`exports.figure.widths.${key}`) }}
          </el-radio-button>
        </el-radio-group>
      </LabelledField>
      <LabelledField v-slot="{ id }" :label="t('exports.figure.fontSize')">
        <el-input-number
          :id
          v-model="figureSettings.fontSize"
          v-bind="FONT_SIZE_RANGE"
          :step="0.5"
          value-on-clear="min"
        />
      </LabelledField>
      <el-checkbox v-model="figureSettings.isGreyscale">
        {{ t('exports.figure.greyscale') }}
      </el-checkbox>
      <slot />
    </div>
    <div class="preview">
      <img v-if="previewCharts.length > 0" :src="previewUrl" :alt="t('exports.figure.preview')" />
    </div>
  </div>
</template>

<style scoped>
.figure-settings {
  display: grid;
  grid-template-columns: 250px minmax(0, 1fr);
  gap: 20px;
  font-size: 13px;
}
.preview {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 300px;
  padding: 8px;
  border-radius: var(--radius);
  background: var(--fill);
}
img {
  max-width: 100%;
  max-height: 100%;
  object-fit: contain;
}
</style>
