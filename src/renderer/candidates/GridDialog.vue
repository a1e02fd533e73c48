<script setup lang="ts">
import { computed, reactive } from 'vue'
import { isCandidateUsable } from '#core/pipeline/outcome-support'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { expandGrid, withAdded, withCounterparts } from '#core/study/candidate-list'
import { createSelectorChain } from '#core/study/presets'
import { MAX_CANDIDATES, type CandidateSpec } from '#core/spec/study'
import { useUsableMethods } from '../draft/usable-methods'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { getMethodName, describeMethod } from '../draft/describe-candidate'
import FormDialog from './FormDialog.vue'
import { useCandidates } from './use-candidates'

const NONE = 'none'
const axes = [
  { key: 'selection', methods: useUsableMethods(SELECTORS).value, none: 'selection.none.name' },
  { key: 'imbalance', methods: useUsableMethods(SAMPLERS).value, none: 'imbalance.none.name' },
  { key: 'model', methods: useUsableMethods(MODELS).value, none: null },
] as const

const emit = defineEmits<{ save: [specs: CandidateSpec[]] }>()
const { shape } = useDraft()
const { list } = useCandidates()

const selectedIds = reactive({ selection: [NONE], imbalance: [NONE], model: [] as string[] })
const grid = computed(() =>
  expandGrid(
    selectedIds.selection.map((id) =>
      id === NONE || !shape.value ? [] : createSelectorChain(id, shape.value),
    ),
    selectedIds.imbalance.map((method) => (method === NONE ? [] : [{ method }])),
    selectedIds.model.map((method) => ({ method })),
  ).filter((spec) => isCandidateUsable(spec, shape.value?.outcomeType)),
)
const total = computed(() => withCounterparts(withAdded(list.value, grid.value)).length)
</script>

<template>
  <FormDialog
    :title="t('candidates.grid.title')"
    :action="t('candidates.grid.add', { count: total - list.length })"
    :disabled="total === list.length || total > MAX_CANDIDATES"
    @save="emit('save', grid)"
  >
    <p v-if="total > MAX_CANDIDATES" class="error" role="alert">
      {{ t('candidates.errors.tooMany', { count: total, limit: MAX_CANDIDATES }) }}
    </p>
    <p v-else class="muted">{{ t('candidates.grid.hint') }}</p>
    <div class="axes">
      <div
        v-for="{ key, methods, none } in axes.filter(({ methods }) => methods.length > 0)"
        :key="key"
      >
        <h3>{{ t(`candidates.editor.${key}`) }}</h3>
        <el-checkbox-group v-model="selectedIds[key]" :aria-label="t(`candidates.editor.${key}`)">
          <el-checkbox v-if="none" :value="NONE" :label="t(none)" />
          <el-checkbox
            v-for="{ id } in methods"
            :key="id"
            :value="id"
            :label="getMethodName(id)"
            :title="describeMethod(id, 'summary')"
          />
        </el-checkbox-group>
      </div>
    </div>
  </FormDialog>
</template>

<style scoped>
.axes {
  display: flex;
  justify-content: space-between;
  gap: var(--gap);
}
.axes .el-checkbox {
  display: flex;
  height: 25px;
  margin: 0;
}
.error {
  color: var(--danger);
}
</style>
