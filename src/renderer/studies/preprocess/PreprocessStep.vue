<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { formatQuotedList } from '#core/base/messages'
import { CODING_IDS, type CodingId } from '#core/preprocess/codings'
import { getColumnSettings, type Overrides, type Preprocess } from '#core/preprocess/spec'
import { getPredictorType } from '#core/study/draft-columns'
import type { StudyDraft } from '#core/spec/draft'
import { invokeChannel } from '../../base/bridge'
import FormField from '../../candidates/FormField.vue'
import NumberField from '../../candidates/NumberField.vue'
import EmptyState from '../../components/EmptyState.vue'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import ColumnSelect from '../../draft/ColumnSelect.vue'
import { useDraft } from '../../draft/draft'
import RowLossCard from '../RowLossCard.vue'
import { useLevels } from '../use-levels'
import { getStudyPreprocess, listCandidateGroups, withGroupPreprocess } from './candidate-groups'
import CategoryFields from './CategoryFields.vue'
import MissingFields from './MissingFields.vue'
import NumberFields from './NumberFields.vue'
import PreprocessProfiles from './PreprocessProfiles.vue'
import { applyPreset } from './presets'
import { formatColumn } from '../../base/labels'

const MAX_TAGS = 30

const draft = useDraft()
const { study, error, datasetId } = draft
const route = useRoute()
const router = useRouter()

const groups = computed(() => listCandidateGroups(study.value))
/** The candidates whose settings are being edited; undefined for the study's. */
const group = computed(() =>
  groups.value.find(({ names }) => names.some((name) => name === route.query.candidate)),
)
const predictors = computed(() => {
  const names = group.value?.predictors && new Set(group.value.predictors)
  return names ? draft.columns.filter(({ name }) => names.has(name)) : draft.predictors.value
})

const isSingleColumn = ref(false)
const selectedName = ref<string>()
const isReady = computed(() => study.value.outcome && error.value?.step !== 'outcome')
const spec = computed(() => group.value?.preprocess ?? getStudyPreprocess(study.value))
const column = computed(() => {
  const all = predictors.value
  return (
    all.find(({ name }) => name === selectedName.value) ??
    all.find(({ missingCount: missing }) => missing > 0) ??
    all.at(0)
  )
})
const name = computed(() => column.value?.name ?? '')
const isNumeric = computed(
  () => !!column.value && getPredictorType(study.value, column.value) === 'numeric',
)
const settings = computed(() =>
  isSingleColumn.value ? getColumnSettings(spec.value, name.value) : spec.value,
)
const overridden = computed(() => Object.keys(spec.value.columns))

const levelCounts = useLevels(() =>
  isSingleColumn.value && !isNumeric.value ? name.value : undefined,
)
const levels = computed(() => levelCounts.data?.map(({ level }) => level))
const preview = useLoaded(
  // A function, so that a study of 100,000 predictors is not watched key by key.
  () => {
    const request = { datasetId, study: getPreviewedStudy(), column: name.value }
    return isReady.value ? () => invokeChannel('studies.preview', request) : null
  },
  async (load) => load?.(),
  { keep: true },
)

function getPreviewedStudy(): StudyDraft {
  if (!group.value) return study.value
  const names = predictors.value.map(({ name }) => name)
  const used = new Set(names)
  const columns = Object.entries(spec.value.columns).filter(([name]) => used.has(name))
  const preprocess = { ...spec.value, columns: Object.fromEntries(columns) }
  return { ...study.value, predictors: names, exclude: [], preprocess }
}

function chooseCandidate(candidate: string): void {
  void router.replace({ query: { step: 'preprocess', candidate } })
}

function setAll(change: Partial<Preprocess>): void {
  const preprocess = { ...spec.value, ...change }
  const { value: edited } = group
  draft.patch(edited ? withGroupPreprocess(study.value, edited, preprocess) : { preprocess })
}

function updateSettings(change: Overrides): void {
  if (!isSingleColumn.value) return setAll(change)
  const { columns } = spec.value
  setAll({ columns: { ...columns, [name.value]: { ...columns[name.value], ...change } } })
}

function resetColumn(target: string): void {
  const others = Object.entries(spec.value.columns).filter(([columnName]) => columnName !== target)
  setAll({ columns: Object.fromEntries(others) })
}

function editColumn(target: string): void {
  selectedName.value = target
  isSingleColumn.value = true
}
</script>

<template>
  <EmptyState v-if="!isReady" :text="t('wizard.notReady')" />
  <div v-else class="step">
    <RowLossCard class="loss" />
    <SectionCard :title="t('wizard.steps.preprocess')" :hint="t('wizard.preprocess.hint')">
      <template #actions>
        <el-button
          v-if="group"
          size="small"
          @click="draft.patch(withGroupPreprocess(study, group, undefined))"
        >
          {{ t('wizard.preprocess.useStudySettings') }}
        </el-button>
        <el-dropdown v-else trigger="click" @command="(id: CodingId) => applyPreset(draft, id)">
          <el-button size="small">
            {{ t('wizard.preprocess.presets') }}
            <el-icon class="el-icon--right"><ArrowDown /></el-icon>
          </el-button>
          <template #dropdown>
            <el-dropdown-menu>
              <el-dropdown-item v-for="id in CODING_IDS" :key="id" :command="id">
                {{ t(`preprocess.codings.${id}`) }}
              </el-dropdown-item>
            </el-dropdown-menu>
          </template>
        </el-dropdown>
      </template>
      <FormField
        v-if="groups.length > 0"
        v-slot="{ label }"
        :label="t('wizard.preprocess.target')"
        :hint="t(`wizard.preprocess.${group ? 'candidateHint' : 'ownSettings'}`)"
      >
        <el-select
          :model-value="group?.names[0] ?? ''"
          :empty-values="[null]"
          :aria-label="label"
          @update:model-value="chooseCandidate"
        >
          <el-option value="" :label="t('wizard.preprocess.wholeStudy')" />
          <el-option
            v-for="{ names } in groups"
            :key="names[0]"
            :value="names[0]"
            :label="formatQuotedList(names)"
          />
        </el-select>
      </FormField>
      <div class="row">
        <el-radio-group v-model="isSingleColumn" :aria-label="t('wizard.preprocess.scope')">
          <el-radio-button :value="false">{{ t('wizard.preprocess.allColumns') }}</el-radio-button>
          <el-radio-button :value="true">{{ t('wizard.preprocess.oneColumn') }}</el-radio-button>
        </el-radio-group>
        <ColumnSelect
          v-if="isSingleColumn"
          class="column"
          :model-value="name"
          :columns="predictors"
          :aria-label="t('wizard.preprocess.column')"
          @update:model-value="selectedName = $event"
        />
        <el-button
          v-if="isSingleColumn && overridden.includes(name)"
          link
          type="primary"
          @click="resetColumn(name)"
        >
          {{ t('wizard.preprocess.reset') }}
        </el-button>
      </div>
      <p v-if="overridden.length > 0" class="row muted">
        {{ t('wizard.preprocess.overridden', { count: overridden.length }) }}
        <el-button
          v-for="columnName in overridden.slice(0, MAX_TAGS)"
          :key="columnName"
          link
          type="primary"
          @click="editColumn(columnName)"
        >
          {{ formatColumn(columnName) }}
        </el-button>
      </p>
      <div :key="`${group?.names[0]} ${isSingleColumn && name}`" class="form">
        <MissingFields
          :settings="settings"
          :column="name"
          :levels="levels"
          :is-numeric-only="isSingleColumn && isNumeric"
          @change="updateSettings"
        >
          <NumberField
            v-if="settings.missing === 'neighbours'"
            :model-value="spec.neighbours"
            :label="t('wizard.preprocess.neighbours.label')"
            :hint="t('wizard.preprocess.neighbours.hint')"
            :min="1"
            :max="100"
            @update:model-value="setAll({ neighbours: $event })"
          />
        </MissingFields>
        <CategoryFields
          v-if="!isSingleColumn || !isNumeric"
          :settings="settings"
          :column="name"
          :levels="levels"
          @change="updateSettings"
        />
        <NumberFields
          v-if="!isSingleColumn || isNumeric"
          :settings="settings"
          :is-single-column="isSingleColumn"
          @change="updateSettings"
        />
      </div>
    </SectionCard>
    <PreprocessProfiles :state="preview">
      <ColumnSelect
        v-if="!isSingleColumn"
        :model-value="name"
        :columns="predictors"
        :aria-label="t('wizard.preview.column')"
        @update:model-value="selectedName = $event"
      />
    </PreprocessProfiles>
  </div>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(440px, 40%), 100%), 1fr));
  align-items: start;
  gap: var(--gap);
}
.loss {
  grid-column: 1 / -1;
}
.column {
  flex: 1 1 160px;
}
.form {
  display: grid;
  gap: 8px;
}
.form :deep(h3) {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.form :deep(.el-checkbox) {
  height: auto;
  min-height: 30px;
  font-weight: 400;
  white-space: normal;
}
.form :deep(.el-checkbox__label) {
  line-height: 1.4;
}
</style>
