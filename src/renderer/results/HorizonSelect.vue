<script setup lang="ts">
import type { Evaluation } from '#core/metrics/evaluation'
import { t } from '../base/i18n'
import { formatHorizon, listHorizonViews } from './horizons'

const { evaluation } = defineProps<{ evaluation: Evaluation }>()
const time = defineModel<number>()
</script>

<template>
  <el-radio-group
    v-if="evaluation.survival?.otherHorizons.length"
    v-model="time"
    :aria-label="t('survival.horizon')"
  >
    <el-radio-button
      v-for="view in listHorizonViews(evaluation)"
      :key="view.survival?.horizon"
      :value="view.survival?.horizon"
    >
      {{ formatHorizon(view) }}
    </el-radio-button>
  </el-radio-group>
</template>
