<script setup lang="ts">
import { computed } from 'vue'
import { SAMPLERS } from '#core/registry/methods'
import { invokeChannel } from '../base/bridge'
import { getMethodName } from '../draft/describe-candidate'
import MethodList from '../candidates/MethodList.vue'
import ParameterForm from '../candidates/ParameterForm.vue'
import PreviewStatus from '../candidates/PreviewStatus.vue'
import StageLayout from '../candidates/StageLayout.vue'
import { usePreview } from '../candidates/use-preview'
import { useVariants } from '../candidates/use-variants'
import VariantBar from '../candidates/VariantBar.vue'
import ChartCard from '../charts/ChartCard.vue'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import CorrectionPreview from './CorrectionPreview.vue'
import { createProjectionChart } from './projection-chart'

const { datasetId, study, shape } = useDraft()
const variants = useVariants('rebalance')
const { current, all } = variants
const sampler = computed(() => current.value.at(0))

const preview = usePreview(
  'correction',
  () =>
    shape.value && {
      datasetId,
      study: { ...study.value, candidates: undefined },
      variant: current.value,
    },
  (request) => invokeChannel('previews.previewCorrection', request),
)
const projection = computed(
  () => preview.data && createProjectionChart(preview.data.data, preview.data.classes),
)
const projectionHint = computed(() =>
  t(`imbalance.projection.${sampler.value?.method === 'pdssd-smote' ? 'regions' : 'hint'}`),
)
</script>

<template>
  <StageLayout :has-candidates="all.length > 0">
    <SectionCard
      :title="t('imbalance.title')"
      :hint="t(shape?.classCount === 2 ? 'imbalance.hint' : 'imbalance.hintManyClasses')"
    >
      <VariantBar
        :variants="variants"
        :label="t('candidates.compared')"
        :none="t('imbalance.none.name')"
        :can-remove="sampler !== undefined"
        :available-variants="SAMPLERS.map(({ id }) => [{ method: id }])"
      />
    </SectionCard>
    <template #methods>
      <SectionCard :title="t('imbalance.method')">
        <MethodList
          :model-value="sampler?.method ?? ''"
          :label="t('imbalance.method')"
          :methods="SAMPLERS"
          :none="{ name: t('imbalance.none.name'), summary: t('imbalance.none.summary') }"
          :recommended="{ id: '', tag: t('imbalance.recommended') }"
          @update:model-value="variants.replace($event ? [{ method: $event }] : [])"
        />
      </SectionCard>
    </template>
    <template #detail>
      <SectionCard
        v-if="sampler"
        :title="getMethodName(sampler.method)"
        :hint="t('imbalance.twin')"
      >
        <ParameterForm :model-value="sampler" @update:model-value="variants.replace([$event])" />
      </SectionCard>
      <SectionCard :title="t('candidates.preview.title')" :hint="t('imbalance.previewHint')">
        <PreviewStatus :state="preview" :loading-text="t('imbalance.working')" />
        <CorrectionPreview v-if="preview.data" :preview="preview.data" :is-corrected="!!sampler" />
      </SectionCard>
      <ChartCard
        v-if="projection"
        :title="t('imbalance.projection.title')"
        :description="projectionHint"
        :chart="projection"
      />
    </template>
  </StageLayout>
</template>
