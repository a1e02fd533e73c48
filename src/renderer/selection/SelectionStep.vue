<script setup lang="ts">
import { computed } from 'vue'
import { createMessage } from '#core/base/messages'
import { SELECTORS } from '#core/registry/methods'
import { createSelectorChain, isWide, recommendSelection } from '#core/study/presets'
import { invokeChannel } from '../base/bridge'
import { describeStages } from '../draft/describe-candidate'
import MethodList from '../candidates/MethodList.vue'
import { listValues, withValues } from '../candidates/parameters'
import PreviewStatus from '../candidates/PreviewStatus.vue'
import StageLayout from '../candidates/StageLayout.vue'
import { usePreview } from '../candidates/use-preview'
import { useVariants } from '../candidates/use-variants'
import VariantBar from '../candidates/VariantBar.vue'
import MessageList from '../components/MessageList.vue'
import SectionCard from '../components/SectionCard.vue'
import { formatNumber } from '../base/format'
import { useUsableMethods } from '../draft/usable-methods'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import ChainEditor from '../candidates/ChainEditor.vue'
import SelectionPreview from './SelectionPreview.vue'

const { datasetId, study, shape } = useDraft()
const selectors = useUsableMethods(SELECTORS)
const variants = useVariants('select')
const { current, all } = variants

const advice = computed(() => shape.value && recommendSelection(shape.value))
const recommendedMethod = computed(() => advice.value?.chain.at(-1)?.method ?? '')
const method = computed(() => current.value.at(-1)?.method ?? '')
const sizes = computed(() => ({
  rows: formatNumber(shape.value?.rows),
  terms: formatNumber(shape.value?.terms),
}))
const warnings = computed(() =>
  shape.value && !isWide(shape.value) && current.value.some((stage) => stage.method === 'fs-src')
    ? [createMessage('selection.notWide', sizes.value)]
    : [],
)

/** A change of method keeps how many are kept, so that selectors are compared at the same sizes. */
function createChain(id: string): typeof current.value {
  if (!id || !shape.value) return []
  const last = current.value.at(-1)
  const chain = createSelectorChain(id, shape.value)
  return chain.with(-1, withValues({ method: id }, 'keep', last ? listValues(last, 'keep') : []))
}

const availableVariants = computed(() =>
  [recommendedMethod.value, ...selectors.value.map(({ id }) => id)].map(createChain),
)

const preview = usePreview(
  'selection',
  () =>
    shape.value && current.value.length > 0
      ? { datasetId, study: { ...study.value, candidates: undefined }, variant: current.value }
      : null,
  (request) => invokeChannel('previews.previewSelection', request),
)
</script>

<template>
  <StageLayout :has-candidates="all.length > 0">
    <SectionCard :title="t('selection.title')" :hint="t('selection.hint')">
      <VariantBar
        :variants="variants"
        :label="t('candidates.compared')"
        :none="t('selection.none.name')"
        :can-remove="all.length > 1"
        :available-variants="availableVariants"
      />
    </SectionCard>
    <template #methods>
      <SectionCard :title="t('selection.method')">
        <MethodList
          :model-value="method"
          :label="t('selection.method')"
          :methods="selectors"
          :none="{ name: t('selection.none.name'), summary: t('selection.none.summary') }"
          :recommended="{ id: recommendedMethod, tag: t('selection.advice.tag') }"
          @update:model-value="variants.replace(createChain($event))"
        />
      </SectionCard>
    </template>
    <template #detail>
      <SectionCard
        v-if="advice && current.length === 0"
        :title="t('selection.advice.title', { name: describeStages(advice.chain) })"
      >
        <p>{{ t(`selection.advice.${advice.reason}`, sizes) }}</p>
        <p v-if="advice.chain.length > 1">{{ t('selection.advice.filtered') }}</p>
        <div class="row">
          <el-button type="primary" plain @click="variants.addFirstNew([advice.chain])">
            {{ t('selection.advice.compare') }}
          </el-button>
          <el-button @click="variants.replace(advice.chain)">
            {{ t('selection.advice.use') }}
          </el-button>
        </div>
      </SectionCard>
      <template v-else>
        <SectionCard :title="t('selection.chain.title')">
          <MessageList :messages="warnings" kind="warning" />
          <ChainEditor :model-value="current" @update:model-value="variants.replace" />
        </SectionCard>
        <SectionCard :title="t('candidates.preview.title')" :hint="t('selection.previewHint')">
          <PreviewStatus :state="preview" :loading-text="t('selection.working')" />
          <SelectionPreview v-if="preview.data" :preview="preview.data" :chain="current" />
        </SectionCard>
      </template>
    </template>
  </StageLayout>
</template>
