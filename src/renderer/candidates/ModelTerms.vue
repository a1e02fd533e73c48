<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { MODELS } from '#core/registry/methods'
import type { CandidateSpec } from '#core/spec/study'
import { t } from '../base/i18n'
import { formatInteraction } from '../draft/describe-candidate'
import ColumnChoice from './ColumnChoice.vue'
import FoldedFields from './FoldedFields.vue'
import FormField from './FormField.vue'

const { spec } = defineProps<{ spec: CandidateSpec }>()
const emit = defineEmits<{ update: [change: Partial<CandidateSpec>] }>()

const isRegression = computed(
  () => MODELS.find(({ id }) => id === spec.model.method)?.supportsInteractions === true,
)
const interactions = computed(() => spec.interactions ?? [])
/** The first predictor of the pair that is being chosen. */
const pending = shallowRef<string[]>([])

function setInteractions(pairs: [string, string][]): void {
  emit('update', { interactions: pairs.length > 0 ? pairs : undefined })
}

function choosePredictors(names: string[]): void {
  pending.value = names.length === 1 ? names : []
  const isKnown = interactions.value.some((pair) => pair.every((name) => names.includes(name)))
  if (names.length === 2 && !isKnown) setInteractions([...interactions.value, [names[0], names[1]]])
}
</script>

<template>
  <FoldedFields
    v-if="isRegression || spec.select?.length || spec.forced || spec.interactions"
    :title="t(isRegression ? 'coefficients.terms.title' : 'coefficients.terms.forced')"
    :is-open="Boolean(spec.forced ?? spec.interactions)"
  >
    <FormField
      v-slot="{ label }"
      :label="t('coefficients.terms.forced')"
      :hint="t('coefficients.terms.forcedHint')"
    >
      <ColumnChoice
        :model-value="spec.forced ?? []"
        :label="label"
        multiple
        @update:model-value="emit('update', { forced: $event.length > 0 ? $event : undefined })"
      />
    </FormField>
    <FormField
      v-if="isRegression || spec.interactions"
      v-slot="{ label }"
      :label="t('coefficients.terms.interactions')"
      :hint="t('coefficients.terms.interactionsHint')"
    >
      <div v-if="interactions.length > 0" class="pairs">
        <el-tag
          v-for="(pair, index) in interactions"
          :key="JSON.stringify(pair)"
          closable
          disable-transitions
          @close="setInteractions(interactions.toSpliced(index, 1))"
        >
          {{ formatInteraction(pair) }}
        </el-tag>
      </div>
      <ColumnChoice
        :model-value="pending"
        :label="label"
        multiple
        @update:model-value="choosePredictors"
      />
    </FormField>
  </FoldedFields>
</template>

<style scoped>
.pairs {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
</style>
