<script setup lang="ts">
import { computed } from 'vue'
import {
  DIRECTIONS,
  SCALES,
  type Bins,
  type ColumnSettings,
  type Overrides,
} from '#core/preprocess/spec'
import FormField from '../../candidates/FormField.vue'
import ListInput from '../../candidates/ListInput.vue'
import NumberField from '../../candidates/NumberField.vue'
import { t } from '../../base/i18n'

import { MAX_BINS, SHAPES, toShapeOverrides, getNumberShape, readEdges } from './settings'

const KNOTS = [3, 4, 5, 6, 7]

const { settings, isSingleColumn } = defineProps<{
  settings: ColumnSettings
  isSingleColumn: boolean
}>()
const emit = defineEmits<{ change: [change: Overrides] }>()

const shape = computed(() => getNumberShape(settings))
const shapes = computed(() =>
  SHAPES.filter((option) => option !== 'edges' || isSingleColumn || option === shape.value),
)

function updateBins(change: object): void {
  emit('change', { bins: { ...settings.bins, ...change } as Bins, splineKnots: 0 })
}
</script>

<template>
  <h3>{{ t('wizard.preprocess.shape.title') }}</h3>
  <FormField
    v-slot="{ label }"
    :label="t('wizard.preprocess.shape.label')"
    :hint="
      t(
        `wizard.preprocess.shape.hints.${settings.bins ? 'bins' : settings.splineKnots ? 'spline' : 'linear'}`,
      )
    "
  >
    <el-select
      :model-value="shape"
      :aria-label="label"
      @update:model-value="emit('change', toShapeOverrides($event, settings))"
    >
      <el-option
        v-for="option in shapes"
        :key="option"
        :value="option"
        :label="t(`wizard.preprocess.shape.${option}`)"
      />
    </el-select>
  </FormField>
  <FormField v-if="shape === 'spline'" v-slot="{ label }" :label="t('wizard.preprocess.knots')">
    <el-radio-group
      :model-value="settings.splineKnots"
      :aria-label="label"
      @update:model-value="
        emit('change', { splineKnots: $event as Overrides['splineKnots'], bins: null })
      "
    >
      <el-radio-button v-for="count in KNOTS" :key="count" :value="count">{{
        count
      }}</el-radio-button>
    </el-radio-group>
  </FormField>
  <template v-if="settings.bins">
    <FormField
      v-if="settings.bins.by === 'edges'"
      v-slot="{ label }"
      :label="t('wizard.preprocess.edges.label')"
      :hint="t('wizard.preprocess.edges.hint')"
    >
      <ListInput
        :label="label"
        :text="settings.bins.edges.join('; ')"
        placeholder=""
        :parse="readEdges"
        @change="(edges) => updateBins({ edges })"
      />
    </FormField>
    <NumberField
      v-else
      :model-value="settings.bins.count"
      :label="t('wizard.preprocess.binCount')"
      :min="2"
      :max="MAX_BINS"
      @update:model-value="updateBins({ count: $event })"
    />
    <FormField v-slot="{ label }" :label="t('wizard.preprocess.binsAs.label')">
      <el-radio-group
        :model-value="settings.bins.as"
        :aria-label="label"
        @update:model-value="updateBins({ as: $event })"
      >
        <el-radio
          v-for="option in ['categories', 'ordered'] as const"
          :key="option"
          :value="option"
        >
          {{ t(`wizard.preprocess.binsAs.${option}`) }}
        </el-radio>
      </el-radio-group>
    </FormField>
  </template>
  <template v-if="shape !== 'edges'">
    <NumberField
      :model-value="settings.winsorise"
      :label="t('wizard.preprocess.winsorise.label')"
      :hint="t('wizard.preprocess.winsorise.hint')"
      :min="0"
      :max="25"
      is-proportion
      @update:model-value="emit('change', { winsorise: $event })"
    />
    <FormField :label="t('wizard.preprocess.log.label')">
      <el-checkbox :model-value="settings.log" @change="emit('change', { log: !settings.log })">
        {{ t('wizard.preprocess.log.hint') }}
      </el-checkbox>
    </FormField>
  </template>
  <FormField
    v-slot="{ label }"
    :label="t('wizard.preprocess.scale.label')"
    :hint="t('wizard.preprocess.scale.hint')"
  >
    <el-select
      :model-value="settings.scale"
      :aria-label="label"
      @update:model-value="emit('change', { scale: $event })"
    >
      <el-option
        v-for="option in SCALES"
        :key="option"
        :value="option"
        :label="t(`wizard.preprocess.scale.${option}`)"
      />
    </el-select>
  </FormField>
  <FormField
    v-if="isSingleColumn && (settings.direction || settings.bins?.as !== 'categories')"
    v-slot="{ label }"
    :label="t('treeModels.direction.label')"
    :hint="t('treeModels.direction.hint')"
  >
    <el-select
      :model-value="settings.direction ?? 'none'"
      :aria-label="label"
      @update:model-value="emit('change', { direction: $event === 'none' ? undefined : $event })"
    >
      <el-option
        v-for="option in ['none', ...DIRECTIONS] as const"
        :key="option"
        :value="option"
        :label="t(`treeModels.direction.${option}`)"
      />
    </el-select>
  </FormField>
</template>
