<script setup lang="ts">
import { computed, watch } from 'vue'
import type { LibraryModel } from '#core/workspace/library'
import type { ExternalPlan } from '#core/model/requests'
import { invokeChannel } from '../../base/bridge'
import LoadedView from '../../components/LoadedView.vue'
import { useLoadedOnce } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import FieldGrid from '../FieldGrid.vue'
import { formatClass } from '../../base/labels'

const EXCLUDED = -1
const COMPETING = -2

const { model, datasetId, prepare, outcome } = defineProps<{
  model: LibraryModel
  datasetId: number
  prepare: ExternalPlan['prepare']
  outcome: string
}>()
const classes = defineModel<ExternalPlan['classes']>({ required: true })

const levels = useLoadedOnce(() =>
  invokeChannel('models.listOutcomeLevels', { id: model.id, datasetId, prepare, outcome }),
)
watch(
  () => levels.data ?? [],
  (suggested) =>
    (classes.value = suggested.flatMap(({ classIndex, ...entry }) =>
      classIndex === undefined ? [] : [{ ...entry, classIndex }],
    )),
  { immediate: true },
)

// With competing events the first class's name lists them too, and they are a choice of their own.
const getClassName = (name: string, index: number): string =>
  index === 0 && model.development.competingLevels ? t('external.form.censored') : formatClass(name)

const choices = computed(() => [
  ...model.classes.map(getClassName).map((name, value) => ({
    value,
    label:
      model.classes.length === 2
        ? t(value ? 'library.external.event' : 'library.external.noEvent', { name })
        : name,
  })),
  ...(model.horizon ? [{ value: COMPETING, label: t('library.external.competing') }] : []),
  { value: EXCLUDED, label: t('library.external.leaveOut') },
])

function getAssignedClass(level: string): number | undefined {
  const { classIndex, isCompeting } = classes.value.find((entry) => entry.level === level) ?? {}
  if (isCompeting) return COMPETING
  return classIndex === null ? EXCLUDED : classIndex
}

function assignClass(level: string, choice: unknown): void {
  const others = classes.value.filter((assignment) => assignment.level !== level)
  if (choice === COMPETING) others.push({ level, classIndex: 0, isCompeting: true })
  else if (typeof choice === 'number')
    others.push({ level, classIndex: choice === EXCLUDED ? null : choice })
  classes.value = others
}
</script>

<template>
  <LoadedView v-slot="{ data }" :state="levels">
    <p class="muted">{{ t('library.external.classes') }}</p>
    <FieldGrid>
      <ChoiceField
        v-for="{ level } in data"
        :key="level"
        :label="`${outcome} = ${level}`"
        :choices="choices"
        :model-value="getAssignedClass(level)"
        @update:model-value="assignClass(level, $event)"
      />
    </FieldGrid>
  </LoadedView>
</template>
