<script setup lang="ts">
import { Delete, Plus } from '@element-plus/icons-vue'
import { SELECTORS } from '#core/registry/methods'
import type { StageSpec } from '#core/spec/study'
import { describeKeep, getMethodName } from '../draft/describe-candidate'
import FormField from './FormField.vue'
import ListInput from './ListInput.vue'
import MethodSelect from './MethodSelect.vue'
import ParameterForm from './ParameterForm.vue'
import { listValues, withValues } from './parameters'
import { useUsableMethods } from '../draft/usable-methods'
import { t } from '../base/i18n'
import { DEFAULT_KEEPS, KEEP_MODES, getKeepMode, readKeeps, type KeepMode } from './keep'

const MAX_CHAIN_LENGTH = 5
const chain = defineModel<StageSpec[]>({ required: true })

const selectors = useUsableMethods(SELECTORS)
const listKeeps = (stage: StageSpec): unknown[] => listValues(stage, 'keep')

function setKeeps(index: number, keeps: unknown[], stage = chain.value[index]): void {
  chain.value = chain.value.with(index, withValues(stage, 'keep', keeps))
}

function appendStage(): void {
  const unused = selectors.value.find(({ id }) => chain.value.every(({ method }) => method !== id))
  chain.value = [...chain.value, { method: (unused ?? selectors.value[0]).id }]
}
</script>

<template>
  <div v-for="(stage, index) in chain" :key="index" class="stack link">
    <MethodSelect
      :model-value="stage.method"
      :label="t(index === 0 ? 'selection.chain.first' : 'selection.chain.next')"
      :methods="selectors"
      @update:model-value="setKeeps(index, listKeeps(stage), { method: $event })"
    >
      <el-button
        text
        :icon="Delete"
        :aria-label="t('candidates.removeNamed', { name: getMethodName(stage.method) })"
        @click="chain = chain.toSpliced(index, 1)"
      />
    </MethodSelect>
    <FormField
      v-slot="{ label }"
      :label="t('selection.keep.label')"
      :hint="t(`selection.keep.hints.${getKeepMode(listKeeps(stage))}`)"
    >
      <el-radio-group
        :model-value="getKeepMode(listKeeps(stage))"
        :aria-label="label"
        @change="setKeeps(index, DEFAULT_KEEPS[$event as KeepMode])"
      >
        <el-radio-button v-for="mode in KEEP_MODES" :key="mode" :value="mode">
          {{ t(`selection.keep.modes.${mode}`) }}
        </el-radio-button>
      </el-radio-group>
      <ListInput
        v-if="listKeeps(stage).length > 0"
        :label="t('selection.keep.input')"
        :text="listKeeps(stage).map(describeKeep).join(', ')"
        :placeholder="t('selection.keep.modes.own')"
        :parse="readKeeps"
        @change="setKeeps(index, $event)"
      />
    </FormField>
    <ParameterForm :model-value="stage" @update:model-value="chain = chain.with(index, $event)" />
  </div>
  <div v-if="chain.length < MAX_CHAIN_LENGTH">
    <el-button size="small" :icon="Plus" @click="appendStage">
      {{ t(chain.length > 0 ? 'selection.chain.append' : 'selection.chain.begin') }}
    </el-button>
  </div>
</template>

<style scoped>
.link + .link {
  padding-top: var(--gap);
  border-top: 1px solid var(--line);
}
</style>
