<script setup lang="ts">
import { computed } from 'vue'
import type { ThresholdRule } from '#core/metrics/threshold'
import { roundToPrecision } from '#core/numerics/round-numbers'
import SectionCard from '../components/SectionCard.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import LabelledField from '../components/LabelledField.vue'
import BandFields from '../risk-bands/BandFields.vue'
import { suggestRiskBands } from '../risk-bands/default-bands'
import { toFalseAlarmCount, toThreshold } from '../risk-bands/threshold-wording'
import FormField from './FormField.vue'
import NumberField from './NumberField.vue'
import RatioSteps from './RatioSteps.vue'
import {
  THRESHOLD_KINDS,
  getThresholdKind,
  getThresholdValue,
  type ThresholdKind,
} from './describe-plan'

const DEFAULT_RULES: Record<ThresholdKind, ThresholdRule> = {
  prevalence: 'prevalence',
  youden: 'youden',
  sensitivity: { sensitivity: 0.9 },
  fixed: 0.5,
}
const MAX_SEED = 999_999_999

const { study, shape, patch } = useDraft()
const rule = computed(() => study.value.threshold ?? 'prevalence')
const kind = computed(() => getThresholdKind(rule.value))
const thresholdValue = computed(() => getThresholdValue(rule.value))
const statedThreshold = computed(() => (typeof rule.value === 'number' ? rule.value : undefined))
const falseAlarmCount = computed(
  () => statedThreshold.value && roundToPrecision(toFalseAlarmCount(statedThreshold.value), 4),
)

/** Clearing the answer restores the default rule. */
function setFalseAlarmCount(count: number | undefined): void {
  patch({ threshold: count ? roundToPrecision(toThreshold(count), 6) : 'prevalence' })
}
</script>

<template>
  <SectionCard
    :title="t('candidates.threshold.title')"
    :hint="t(`candidates.threshold.${shape?.classCount === 2 ? 'hint' : 'likeliest'}`)"
  >
    <!-- A rule left over from a two-class outcome must stay within reach. -->
    <template v-if="shape?.classCount === 2 || kind !== 'prevalence'">
      <LabelledField
        v-slot="{ id }"
        :label="t('riskBands.threshold.question')"
        :hint="t('riskBands.threshold.questionHint')"
      >
        <div>
          <el-input-number
            :id
            :model-value="falseAlarmCount"
            :min="0.00001"
            :max="99999"
            :controls="false"
            @change="setFalseAlarmCount"
          />
        </div>
      </LabelledField>
      <FormField
        v-slot="{ label }"
        :label="t('candidates.threshold.rule')"
        :hint="
          t(
            kind === 'prevalence'
              ? 'riskBands.threshold.standIn'
              : `candidates.threshold.kinds.${kind}.hint`,
          )
        "
      >
        <el-select
          :model-value="kind"
          :aria-label="label"
          @change="patch({ threshold: DEFAULT_RULES[$event as ThresholdKind] })"
        >
          <el-option
            v-for="choice in THRESHOLD_KINDS"
            :key="choice"
            :value="choice"
            :label="t(`candidates.threshold.kinds.${choice}.name`)"
          />
        </el-select>
      </FormField>
      <NumberField
        v-if="thresholdValue !== null"
        :key="kind"
        :model-value="thresholdValue"
        :label="t(`candidates.threshold.${kind === 'fixed' ? 'risk' : 'sensitivity'}`)"
        :min="0.001"
        :max="kind === 'fixed' ? 99.999 : 100"
        is-proportion
        @update:model-value="
          patch({ threshold: kind === 'fixed' ? $event : { sensitivity: $event } })
        "
      />
    </template>
    <el-checkbox
      v-if="shape?.classCount === 2 || study.riskBands"
      :model-value="Boolean(study.riskBands)"
      @change="patch({ riskBands: $event ? suggestRiskBands(statedThreshold) : undefined })"
    >
      {{ t('riskBands.edit.inStudy') }}
    </el-checkbox>
    <BandFields
      v-if="study.riskBands"
      :model-value="study.riskBands"
      @update:model-value="patch({ riskBands: $event })"
    />
    <NumberField
      :model-value="study.seed ?? 1"
      :label="t('candidates.seed.label')"
      :hint="t('candidates.seed.hint')"
      :min="Math.min(0, study.seed ?? 0)"
      :max="Math.max(MAX_SEED, study.seed ?? 0)"
      @update:model-value="patch({ seed: $event })"
    />
    <RatioSteps />
  </SectionCard>
</template>
