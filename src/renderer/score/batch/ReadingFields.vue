<script setup lang="ts">
import { computed } from 'vue'
import { DECIMAL_MARKS, ENCODINGS, type ImportOptions } from '#core/import/options'
import type { BatchReview } from '#core/bedside/batch'
import MessageList from '../../components/MessageList.vue'
import { diffImportOptions } from '../../data/changed-options'
import { getEncodingName } from '../../data/setting-names'
import { translateMessage, t } from '../../base/i18n'
import FieldGrid from '../../models/FieldGrid.vue'
import LabelledField from '../../components/LabelledField.vue'

const MAX_QUESTIONS = 5

const { review } = defineProps<{ review?: BatchReview }>()
const options = defineModel<ImportOptions>({ required: true })

/** The last that were found, so that another sheet can be chosen after one that cannot be read. */
const settings = computed<BatchReview['settings'] | undefined>((last) => review?.settings ?? last)

function updateOptions(patch: ImportOptions): void {
  options.value = diffImportOptions(options.value, patch)
}
</script>

<template>
  <FieldGrid>
    <LabelledField
      v-if="settings?.sheets.length"
      v-slot="{ id }"
      :label="t('scoring.reading.sheet')"
    >
      <el-select
        :id="id"
        :model-value="options.sheet ?? settings.sheet"
        @change="updateOptions({ sheet: $event })"
      >
        <el-option v-for="sheet in settings.sheets" :key="sheet" :value="sheet" />
      </el-select>
    </LabelledField>
    <LabelledField
      v-else-if="settings?.encoding || !review"
      v-slot="{ id }"
      :label="t('scoring.reading.encoding')"
    >
      <el-select
        :id="id"
        :model-value="options.encoding ?? settings?.encoding"
        :placeholder="t('scoring.reading.automatic')"
        @change="updateOptions({ encoding: $event })"
      >
        <el-option
          v-for="choice in ENCODINGS"
          :key="choice"
          :value="choice"
          :label="getEncodingName(choice)"
        />
      </el-select>
    </LabelledField>
    <LabelledField v-slot="{ id }" :label="t('scoring.reading.headerRow')">
      <el-input-number
        :id="id"
        :model-value="options.headerRow ?? settings?.headerRow"
        :min="1"
        :max="1000"
        :precision="0"
        controls-position="right"
        @change="updateOptions({ headerRow: $event ?? undefined })"
      />
    </LabelledField>
    <LabelledField v-slot="{ id }" :label="t('scoring.reading.decimalMark')">
      <el-select
        :id="id"
        :model-value="options.decimalMark"
        :placeholder="t('scoring.reading.automatic')"
        clearable
        @change="updateOptions({ decimalMark: $event })"
      >
        <el-option v-for="mark in DECIMAL_MARKS" :key="mark" :value="mark" :label="`1${mark}5`" />
      </el-select>
    </LabelledField>
    <LabelledField v-slot="{ id }" :label="t('scoring.reading.missingCodes')">
      <el-input-tag
        :id="id"
        :model-value="options.missingCodes"
        :placeholder="t('scoring.reading.missingCodesHint')"
        @update:model-value="updateOptions({ missingCodes: $event })"
      />
    </LabelledField>
  </FieldGrid>
  <div
    v-for="(question, index) in review?.questions.slice(0, MAX_QUESTIONS)"
    :key="index"
    class="row"
  >
    <MessageList :messages="[question]" kind="warning" />
    <el-button
      v-for="({ label, patch }, answer) in question.answers"
      :key="answer"
      @click="updateOptions(patch)"
    >
      {{ translateMessage(label) }}
    </el-button>
  </div>
  <MessageList :messages="review?.notes ?? []" />
</template>
