<script setup lang="ts">
import { computed } from 'vue'
import type { ModelCard } from '#core/model/model'
import type { PatientScore } from '#core/scoring/one-patient'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { describeThresholdOrigin } from '../../risk-bands/threshold-wording'
import PatientBand from './PatientBand.vue'
import { formatThresholdSide } from './notes'
import { rankClasses, formatPercentileRank } from './risk-percentile'
import { formatClass } from '../../base/labels'
import { describeMeasurement, listHorizonRisks } from './prediction-wording'

const MAX_RANKED = 6

const { model, score } = defineProps<{ model: ModelCard; score: PatientScore }>()

const ranked = computed(() => rankClasses(model.classes.map(formatClass), score.risks))
const measurement = computed(() => describeMeasurement(model, score))
const horizonRisks = computed(() => listHorizonRisks(model, score))
const thresholdOrigin = computed(() => describeThresholdOrigin(model))
const cohort = computed(() => {
  const percentiles = model.performance.riskPercentiles[1]
  return {
    left: toCssPercent(percentiles[25]),
    width: toCssPercent(percentiles[75] - percentiles[25]),
  }
})
const toCssPercent = (risk: number): string => `${100 * risk}%`
</script>

<template>
  <div v-if="measurement" class="risk">
    <div class="row">
      <strong class="figure" data-testid="risk">
        {{ measurement.value }} <small>{{ measurement.unit }}</small>
      </strong>
      <div class="words">
        <strong>{{ measurement.interval }}</strong>
        <p>{{ formatPercentileRank(model, 0, score.risks[0]) }}</p>
      </div>
    </div>
    <p class="muted">{{ t('scoring.measurement.meaning') }}</p>
  </div>
  <div v-else-if="model.threshold !== null" class="risk">
    <div class="row">
      <strong class="figure" data-testid="risk">{{ formatPercent(score.risks[1]) }}</strong>
      <div class="words">
        <strong :class="{ flagged: score.predicted === 1 && !model.riskBands }">
          {{ formatThresholdSide(model.threshold, score) }}
        </strong>
        <p>{{ formatPercentileRank(model, 1, score.risks[1]) }}</p>
      </div>
    </div>
    <PatientBand :model :risk="score.risks[1]" />
    <div class="track" aria-hidden="true">
      <span class="band" :style="cohort" />
      <span class="threshold" :style="{ left: toCssPercent(model.threshold) }" />
      <span class="patient" :style="{ left: toCssPercent(score.risks[1]) }" />
    </div>
    <div class="key muted" aria-hidden="true">
      <span>{{ formatPercent(0, 0) }}</span>
      <span><i class="patient" />{{ t('scoring.one.thisPatient') }}</span>
      <span><i class="threshold" />{{ t('library.card.threshold') }}</span>
      <span><i class="band" />{{ t('scoring.one.middleHalf') }}</span>
      <span>{{ formatPercent(1, 0) }}</span>
    </div>
    <dl v-if="horizonRisks.length > 0" class="horizons">
      <div v-for="{ label, text } in horizonRisks" :key="label">
        <dt class="muted">{{ t('scoring.curve.riskBy', { time: label }) }}</dt>
        <dd data-testid="horizon-risk">{{ text }}</dd>
      </div>
    </dl>
    <p v-if="thresholdOrigin" class="muted">{{ thresholdOrigin }}</p>
  </div>
  <div v-else class="risk">
    <ol>
      <li v-for="{ name, risk } in ranked.slice(0, MAX_RANKED)" :key="name">
        <span>{{ name }}</span>
        <span class="track" aria-hidden="true"
          ><span class="share" :style="{ width: toCssPercent(risk) }"
        /></span>
        <span class="value" data-testid="risk">{{ formatPercent(risk) }}</span>
      </li>
    </ol>
    <p v-if="ranked.length > MAX_RANKED" class="muted">
      {{
        t('scoring.one.otherClasses', {
          count: ranked.length - MAX_RANKED,
          risk: formatPercent(ranked[MAX_RANKED].risk),
        })
      }}
    </p>
    <p class="muted">
      {{
        t('scoring.one.ofClass', {
          name: ranked[0].name,
          standing: formatPercentileRank(model, score.predicted, ranked[0].risk),
        })
      }}
    </p>
  </div>
</template>

<style scoped>
.risk {
  display: grid;
  gap: 10px;
  font-variant-numeric: tabular-nums;
}
.figure {
  margin-right: 8px;
  font-size: 38px;
  line-height: 1.2;
}
.figure small {
  font-size: 16px;
  font-weight: 400;
}
.horizons {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 28px;
  margin: 0;
}
.horizons dd {
  margin: 0;
  font-size: 18px;
  font-weight: 600;
}
.words {
  flex: 1;
}
.flagged {
  color: var(--danger);
}
.track {
  position: relative;
  height: 12px;
  border: 1px solid var(--line);
  border-radius: 3px;
  background: var(--fill);
}
.track > span {
  position: absolute;
  top: 50%;
  translate: 0 -50%;
}
.track > .patient,
.track > .threshold {
  translate: -50% -50%;
}
.band,
.share {
  height: 10px;
  background: var(--accent);
}
.band {
  width: 16px;
  opacity: 0.3;
}
.threshold {
  width: 2px;
  height: 20px;
  background: var(--text);
}
.patient {
  width: 14px;
  height: 14px;
  border: 2px solid var(--surface);
  border-radius: 50%;
  background: var(--accent);
}
.key,
.key span {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 5px;
  font-size: 12px;
}
.key .threshold {
  height: 12px;
}
ol {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 64px;
  align-items: center;
  gap: 8px;
  overflow-wrap: anywhere;
}
li:first-child {
  font-size: 15px;
  font-weight: 600;
}
.value {
  text-align: right;
}
</style>
