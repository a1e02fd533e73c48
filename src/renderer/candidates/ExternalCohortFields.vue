<script setup lang="ts">
import { computed } from 'vue'
import { toNameKey } from '#core/import/text-normalization'
import { listComputedColumns } from '#core/prepare/lineage'
import { getCohortName, type ExternalCohortSpec } from '#core/spec/external'
import { TIME_UNITS } from '#core/table/horizons'
import { invokeChannel } from '../base/bridge'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn } from '../base/labels'
import CalloutBox from '../components/CalloutBox.vue'
import ChoiceField from '../components/ChoiceField.vue'
import LabelledField from '../components/LabelledField.vue'
import LoadedView from '../components/LoadedView.vue'
import { useLoaded, useLoadedOnce } from '../components/use-loaded'
import { useDraft } from '../draft/draft'

const MAX_MAPPED_PREDICTORS = 24

const { cohort } = defineProps<{ cohort: ExternalCohortSpec }>()
const emit = defineEmits<{ change: [cohort: ExternalCohortSpec]; remove: [] }>()
const { study, predictors, summary } = useDraft()

const source = useLoadedOnce(async () => {
  const datasets = await invokeChannel('datasets.list')
  const datasetId = datasets.find(({ hash }) => hash === cohort.hash)?.id ?? -1
  const table = { datasetId, prepare: cohort.prepare }
  return { table, schema: await invokeChannel('studies.getTableSchema', table) }
})
const columns = computed(() => source.data?.schema.columns ?? [])
const names = computed(() => columns.value.map(({ name }) => name))
const nameByKey = computed(() => new Map(names.value.map((name) => [toNameKey(name), name])))
const computedNames = computed(() => new Set(study.value.prepare?.flatMap(listComputedColumns)))

const findColumn = (name?: string): string | undefined =>
  name === undefined ? undefined : nameByKey.value.get(toNameKey(name))
const isAbsent = (name: string): boolean => !findColumn(name) && !computedNames.value.has(name)
const outcome = computed(() => cohort.outcome ?? findColumn(study.value.outcome))
const followUp = computed(() => cohort.followUp ?? findColumn(study.value.horizon?.followUp))
const dateNames = computed(() =>
  columns.value.flatMap(({ name, type }) => (type === 'date' ? name : [])),
)
const absentPredictors = computed(() => predictors.value.map(({ name }) => name).filter(isAbsent))
const openRoles = computed(() =>
  [!cohort.outcome && study.value.outcome, !cohort.followUp && study.value.horizon?.followUp]
    .filter((name) => typeof name === 'string')
    .filter(isAbsent),
)

const levels = useLoaded(
  () => source.data && summary.value?.classes.length === 2 && outcome.value,
  async (column) =>
    column && source.data
      ? invokeChannel('studies.countLevels', { ...source.data.table, column })
      : null,
)
const levelRoles = computed(() =>
  study.value.horizon ? (['event', 'competing'] as const) : (['event'] as const),
)

/** An empty value removes its key. */
function update(change: Partial<Record<keyof ExternalCohortSpec, unknown>>): void {
  const entries = Object.entries({ ...cohort, ...change }).filter(
    ([key, value]) => !(key in change) || [value].flat().some(Boolean),
  )
  emit('change', Object.fromEntries(entries) as ExternalCohortSpec)
}

function mapPredictor(predictor: string, column: unknown): void {
  const entries = Object.entries({ ...cohort.columns, [predictor]: column })
  update({ columns: Object.fromEntries(entries.filter(([, name]) => name)) })
}
</script>

<template>
  <div class="stack cohort" role="group" :aria-label="getCohortName(cohort)">
    <div class="row">
      <strong>{{ cohort.data }}</strong>
      <span v-if="source.data" class="muted">
        {{ t('external.wizard.rows', { count: formatNumber(source.data.schema.rowCount) }) }}
      </span>
      <el-button link type="primary" @click="emit('remove')">
        {{ t('external.wizard.remove') }}
      </el-button>
    </div>
    <LoadedView :state="source">
      <div class="fields">
        <LabelledField v-slot="{ id }" :label="t('external.wizard.name')">
          <el-input
            :id
            :model-value="cohort.name"
            :placeholder="getCohortName({ data: cohort.data })"
            maxlength="100"
            @update:model-value="update({ name: $event })"
          />
        </LabelledField>
        <ChoiceField
          :model-value="outcome"
          :label="t('library.external.outcome')"
          :choices="names"
          @update:model-value="update({ outcome: $event, event: null, competing: null })"
        />
        <LabelledField
          v-for="role in levels.data ? levelRoles : []"
          :key="role"
          v-slot="{ id }"
          :label="t(`external.wizard.${role}`)"
        >
          <el-select-v2
            :id
            :model-value="[cohort[role] ?? []].flat()"
            :options="(levels.data ?? []).map(({ level }) => ({ value: level, label: level }))"
            :placeholder="t('external.wizard.asDeveloped')"
            multiple
            @update:model-value="update({ [role]: $event })"
          />
        </LabelledField>
        <template v-if="study.horizon">
          <ChoiceField
            :model-value="followUp"
            :label="t('library.external.followUp')"
            :choices="names"
            @update:model-value="update({ followUp: $event, start: null, unit: null })"
          />
          <ChoiceField
            v-if="dateNames.includes(followUp ?? '')"
            :model-value="cohort.start ?? findColumn(study.horizon.start)"
            :label="t('external.form.start')"
            :choices="dateNames"
            @update:model-value="update({ start: $event })"
          />
          <ChoiceField
            v-else-if="study.horizon.unit"
            :model-value="cohort.unit"
            :label="t('external.form.unit')"
            :placeholder="t('external.wizard.unitAsNamed')"
            :choices="
              TIME_UNITS.map((value) => ({ value, label: t(`external.form.units.${value}`) }))
            "
            @update:model-value="update({ unit: $event })"
          />
        </template>
        <ChoiceField
          v-for="name in absentPredictors.slice(0, MAX_MAPPED_PREDICTORS)"
          :key="name"
          :model-value="cohort.columns?.[name]"
          :label="t('library.columns.column', { name })"
          :choices="names"
          @update:model-value="mapPredictor(name, $event)"
        />
      </div>
      <CalloutBox
        tone="warning"
        :items="[
          ...openRoles.map((name) => t('external.wizard.absentRole', { name: formatColumn(name) })),
          ...(absentPredictors.some((name) => !cohort.columns?.[name])
            ? [t('external.wizard.absentPredictors')]
            : []),
        ]"
      />
    </LoadedView>
  </div>
</template>

<style scoped>
.cohort + .cohort {
  padding-top: var(--gap);
  border-top: 1px solid var(--line);
}
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  align-items: end;
  gap: 8px var(--gap);
}
</style>
