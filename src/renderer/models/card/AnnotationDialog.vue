<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { toNameKey } from '#core/import/text-normalization'
import type { LibraryModel } from '#core/workspace/library'
import { MAX_NOTE_LENGTH } from '#core/model/requests'
import { invokeChannel } from '../../base/bridge'
import { t } from '../../base/i18n'
import FieldGrid from '../FieldGrid.vue'
import LabelledField from '../../components/LabelledField.vue'
import { formatColumnChoice, getLabeller } from '../../base/labels'

const MAX_UNITS_SHOWN = 8

const { model } = defineProps<{ model: LibraryModel }>()
const emit = defineEmits<{ saved: []; close: [] }>()

const textFields = reactive({ name: model.name, purpose: model.purpose, notes: model.notes })
const changedUnits = reactive(new Map<string, string>())
const query = ref('')

const { measurement } = model.development
const numeric = [
  ...(measurement ? [{ name: model.outcome, unit: measurement.unit }] : []),
  ...model.predictors.filter(({ levels }) => !levels),
]
const matchingPredictors = computed(() =>
  numeric.filter(({ name }) =>
    toNameKey(formatColumnChoice(name)).includes(toNameKey(query.value)),
  ),
)

async function save(): Promise<void> {
  const units = Array.from(changedUnits, ([predictor, unit]) => ({ predictor, unit }))
  await invokeChannel('models.annotate', { id: model.id, annotation: { ...textFields, units } })
  emit('saved')
  emit('close')
}
</script>

<template>
  <el-dialog
    model-value
    :title="t('library.edit.title')"
    width="620"
    align-center
    :close-on-click-modal="false"
    @close="emit('close')"
  >
    <div class="stack">
      <LabelledField v-slot="{ id }" :label="t('library.edit.name')">
        <el-input :id="id" v-model="textFields.name" maxlength="200" />
      </LabelledField>
      <LabelledField
        v-for="key in ['purpose', 'notes'] as const"
        :key="key"
        v-slot="{ id }"
        :label="t(`library.card.${key}`)"
      >
        <el-input
          :id="id"
          v-model="textFields[key]"
          type="textarea"
          :maxlength="MAX_NOTE_LENGTH"
          :placeholder="t(`library.edit.${key}Hint`)"
        />
      </LabelledField>
      <template v-if="numeric.length > 0">
        <p class="muted">{{ t('library.edit.units') }}</p>
        <el-input
          v-if="numeric.length > MAX_UNITS_SHOWN"
          v-model="query"
          clearable
          :aria-label="t('library.findPredictor')"
          :placeholder="t('library.edit.findAmong', { count: numeric.length })"
        />
        <FieldGrid>
          <LabelledField
            v-for="{ name, unit } in matchingPredictors.slice(0, MAX_UNITS_SHOWN)"
            :key="name"
            v-slot="{ id }"
            :label="getLabeller().formatLabel(name)"
          >
            <el-input
              :id="id"
              :model-value="changedUnits.get(name) ?? unit"
              maxlength="40"
              :placeholder="t('library.predictors.unit')"
              @update:model-value="changedUnits.set(name, $event)"
            />
          </LabelledField>
        </FieldGrid>
      </template>
    </div>
    <template #footer>
      <el-button @click="emit('close')">{{ t('shell.cancel') }}</el-button>
      <el-button type="primary" :disabled="!textFields.name.trim()" @click="save">{{
        t('library.edit.save')
      }}</el-button>
    </template>
  </el-dialog>
</template>
