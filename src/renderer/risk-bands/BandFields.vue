<!-- Edits the cut-offs and advice of risk bands. It emits only ascending cut-offs. -->
<script setup lang="ts">
import { computed } from 'vue'
import { MAX_ADVICE_LENGTH, type RiskBands } from '#core/metrics/risk-bands'
import { findRoundestNumber } from '#core/numerics/round-numbers'
import { t } from '../base/i18n'
import { toPercent, toProportion } from '../base/percent'
import BandTag from './BandTag.vue'
import { listBandViews } from './wording'

/** In percent. */
const MIN_BAND_WIDTH = 0.01

const bands = defineModel<RiskBands>({ required: true })
const views = computed(() => listBandViews(bands.value))

/** A cut-off typed beyond its neighbour swaps with it; one that equals it is ignored. */
function setCutoff(index: number, percent: number | undefined): void {
  const { cutoffs } = bands.value
  if (typeof percent !== 'number' || cutoffs.includes(toProportion(percent))) return
  const changed = cutoffs.with(index, toProportion(percent)).sort((a, b) => a - b)
  bands.value = { ...bands.value, cutoffs: changed }
}

function setAdvice(index: number, text: string): void {
  const advice = views.value.map((view) => view.advice).with(index, text)
  bands.value = { ...bands.value, advice }
}

function setIntermediate(hasIntermediate: boolean): void {
  const highCutoff = bands.value.cutoffs[bands.value.cutoffs.length - 1]
  const [low, high] = [views.value[0].advice, views.value[views.value.length - 1].advice]
  const lowCutoff = findRoundestNumber(highCutoff / 4, highCutoff / 2)
  bands.value = hasIntermediate
    ? { cutoffs: [lowCutoff, highCutoff], advice: [low, '', high] }
    : { cutoffs: [highCutoff], advice: [low, high] }
}
</script>

<template>
  <div class="stack">
    <div v-for="(band, index) in views" :key="band.name" class="band">
      <BandTag :band />
      <span v-if="index === 0" class="muted cutoff">{{ band.range }}</span>
      <el-input-number
        v-else
        class="cutoff"
        :model-value="toPercent(bands.cutoffs[index - 1])"
        :value-on-clear="toPercent(bands.cutoffs[index - 1])"
        :min="MIN_BAND_WIDTH"
        :max="100 - MIN_BAND_WIDTH"
        :aria-label="t('riskBands.edit.from', { band: band.label })"
        controls-position="right"
        @change="setCutoff(index - 1, $event)"
      >
        <template #prefix>{{ t('riskBands.edit.atLeast') }}</template>
        <template #suffix>%</template>
      </el-input-number>
      <el-input
        class="advice"
        type="textarea"
        autosize
        :model-value="band.advice"
        :maxlength="MAX_ADVICE_LENGTH"
        :aria-label="t('riskBands.edit.advice', { band: band.label })"
        :placeholder="t('riskBands.edit.adviceHint')"
        @update:model-value="setAdvice(index, $event)"
      />
    </div>
    <el-checkbox :model-value="views.length === 3" @change="setIntermediate(Boolean($event))">
      {{ t('riskBands.edit.hasIntermediate') }}
    </el-checkbox>
  </div>
</template>

<style scoped>
.band {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px var(--gap);
}
.band > :first-child {
  width: 140px;
}
.cutoff {
  width: 150px;
}
.advice {
  flex: 1 1 260px;
}
</style>
