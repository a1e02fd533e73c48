<script setup lang="ts">
import { computed } from 'vue'
import type { StageSpec } from '#core/spec/study'
import { t } from '../base/i18n'
import { describeValue, describeMethod } from '../draft/describe-candidate'
import ColumnChoice from './ColumnChoice.vue'
import FoldedFields from './FoldedFields.vue'
import FormField from './FormField.vue'
import ListInput from './ListInput.vue'
import { listFields, readNumbers, listValues, withValues, type Field } from './parameters'

const stage = defineModel<StageSpec>({ required: true })
const fields = computed(() => listFields(stage.value.method))

const getFieldText = ({ name }: Field, key: 'label' | 'hint'): string =>
  describeMethod(stage.value.method, `parameters.${name}.${key}`)

function getPlaceholder({ name, fallback }: Field): string {
  if (fallback === undefined) return t('candidates.form.automatic')
  return t('candidates.form.default', { value: describeValue(stage.value.method, name, fallback) })
}

function setValues({ name }: Field, values: unknown[]): void {
  stage.value = withValues(stage.value, name, values)
}
</script>

<template>
  <FoldedFields v-if="fields.length > 0" :key="stage.method" :title="t('candidates.form.settings')">
    <p class="muted">{{ t('candidates.form.lists') }}</p>
    <FormField
      v-for="field in fields"
      :key="field.name"
      v-slot="{ label }"
      :label="getFieldText(field, 'label')"
      :hint="getFieldText(field, 'hint')"
    >
      <el-select
        v-if="field.choices"
        :model-value="listValues(stage, field.name) as string[]"
        multiple
        :aria-label="label"
        :placeholder="getPlaceholder(field)"
        @change="setValues(field, $event)"
      >
        <el-option
          v-for="choice in field.choices"
          :key="String(choice)"
          :value="choice"
          :label="describeValue(stage.method, field.name, choice)"
        />
      </el-select>
      <ColumnChoice
        v-else-if="field.isColumn"
        :model-value="listValues(stage, field.name) as string[]"
        :label="label"
        multiple
        @update:model-value="setValues(field, $event.slice(-1))"
      />
      <ListInput
        v-else
        :label="label"
        :text="listValues(stage, field.name).join(', ')"
        :placeholder="getPlaceholder(field)"
        :parse="(text) => readNumbers(text, field.schema, label)"
        @change="setValues(field, $event)"
      />
    </FormField>
  </FoldedFields>
</template>
