<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { LibraryModel } from '#core/workspace/library'
import { invokeChannel } from '../../base/bridge'
import EmptyState from '../../components/EmptyState.vue'
import LoadedView from '../../components/LoadedView.vue'
import SectionCard from '../../components/SectionCard.vue'
import { useLoaded, useLoadedOnce } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import ChoiceField from '../../components/ChoiceField.vue'
import FieldGrid from '../FieldGrid.vue'
import PlanFields from './PlanFields.vue'
import ExternalPreparation from './ExternalPreparation.vue'
import type { Step } from '#core/prepare/spec'

const { model } = defineProps<{ model: LibraryModel }>()
defineEmits<{ done: [validationId: number] }>()

const datasets = useLoadedOnce(() => invokeChannel('datasets.list'))
const datasetId = ref<number | null>(null)
const selection = useLoaded(
  () => datasetId.value,
  async (id) =>
    id === null ? undefined : invokeChannel('models.selectSteps', { id: model.id, datasetId: id }),
)
const steps = shallowRef<Step[]>([])
watch(
  () => selection.data,
  (data) => (steps.value = data?.steps ?? []),
  { flush: 'sync' },
)
</script>

<template>
  <SectionCard :title="t('library.external.start')" :hint="t('library.external.hint')">
    <template #actions><slot /></template>
    <LoadedView :state="datasets">
      <template #default="{ data }">
        <FieldGrid>
          <ChoiceField
            v-model="datasetId"
            :label="t('library.external.dataset')"
            :choices="data.map(({ id, name }) => ({ value: id, label: name }))"
          />
        </FieldGrid>
      </template>
      <template #empty>
        <EmptyState :text="t('library.external.noDatasets')">
          <RouterLink to="/data">{{ t('library.external.importData') }}</RouterLink>
        </EmptyState>
      </template>
    </LoadedView>
  </SectionCard>
  <LoadedView v-if="datasetId" v-slot="{ data }" :state="selection">
    <ExternalPreparation v-model="steps" :dataset-id :selection="data" />
    <PlanFields
      :key="JSON.stringify([datasetId, steps])"
      :model
      :dataset-id
      :steps
      @add-step="steps = [...steps, $event]"
      @done="$emit('done', $event)"
    />
  </LoadedView>
</template>
