<script setup lang="ts">
import { computed, ref } from 'vue'
import type { StepOf } from '#core/prepare/spec'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import {
  CREATININE_UNITS,
  FORMULA_TEMPLATES,
  formatTemplate,
  type TemplateId,
} from '../formula-templates'
import FormulaInput from '../FormulaInput.vue'
import { listColumnNames, useColumnLevels, useStepContext } from '../step-context'
import NameField from './NameField.vue'
import TextField from './TextField.vue'

const { step } = defineProps<{ step: StepOf<'derive'> }>()
const emit = defineEmits<{ patch: [change: Partial<StepOf<'derive'>>] }>()

const { source, columns } = useStepContext()
const templateId = ref<TemplateId | null>(null)
const values = ref<(string | undefined)[]>([])
const slots = computed(() => (templateId.value ? FORMULA_TEMPLATES[templateId.value].slots : []))
const templateChoices = computed(() =>
  (Object.keys(FORMULA_TEMPLATES) as TemplateId[]).map((value) => ({
    value,
    label: t(`prepare.templates.${value}`),
  })),
)
const levels = useColumnLevels(
  source,
  () => values.value[slots.value.findIndex(([, kind]) => kind === 'column')],
)
const choicesByKind = computed(() => ({
  numeric: listColumnNames(columns.value, 'numeric'),
  date: listColumnNames(columns.value, 'date'),
  column: listColumnNames(columns.value, 'numeric', 'categorical'),
  level: levels.data?.map(({ level }) => level) ?? [],
  unit: CREATININE_UNITS,
}))

function chooseTemplate(id: TemplateId | null): void {
  const previousName = templateId.value && t(`prepare.templates.names.${templateId.value}`)
  templateId.value = id
  values.value = []
  if (id && (!step.name || step.name === previousName))
    emit('patch', { name: t(`prepare.templates.names.${id}`) })
}

function fillSlot(index: number, value: string | undefined): void {
  values.value[index] = value
  if (templateId.value) emit('patch', { formula: formatTemplate(templateId.value, values.value) })
}
</script>

<template>
  <ChoiceField
    :label="t('prepare.fields.readyMade')"
    :placeholder="t('prepare.fields.ownFormula')"
    :choices="templateChoices"
    :model-value="templateId"
    @update:model-value="chooseTemplate($event as TemplateId | null)"
  />
  <div v-if="slots.length > 0" class="pairs">
    <template v-for="([slotId, kind], index) in slots" :key="slotId">
      <TextField
        v-if="kind === 'text'"
        :label="t(`prepare.templates.${slotId}`)"
        :model-value="values[index]"
        @update:model-value="fillSlot(index, $event)"
      />
      <NameField
        v-else
        :label="t(`prepare.templates.${slotId}`)"
        :names="choicesByKind[kind]"
        :model-value="values[index]"
        @update:model-value="fillSlot(index, $event)"
      />
    </template>
  </div>
  <TextField
    :label="t('prepare.fields.name')"
    :model-value="step.name"
    @update:model-value="emit('patch', { name: $event })"
  />
  <FormulaInput
    :label="t('prepare.fields.formula')"
    :hint="t('prepare.fields.formulaHint')"
    :model-value="step.formula"
    @update:model-value="emit('patch', { formula: $event })"
  />
</template>
