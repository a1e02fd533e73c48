<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import type { PatientSheet } from '#ipc/scoring'
import MessageList from '../../components/MessageList.vue'
import { formatDate } from '../../base/format'
import { t } from '../../base/i18n'
import {
  formatProvenance,
  listCautionMessages,
  formatRiskTitle,
  useModelLabels,
} from '../../models/wording'
import ContributionChart from './ContributionChart.vue'
import { condenseScoreNotes } from './notes'
import PatientCurve from './PatientCurve.vue'
import RiskFigure from './RiskFigure.vue'
import { listInputs } from '#core/model/inputs'
import { createInputLabeller } from '#core/model/labels'

/** Limits that fit one page. */
const MAX_VALUES = 48
const MAX_NOTES = 5

const { data } = defineProps<{ data: PatientSheet }>()
const { model, texts, score, explanation } = data

useModelLabels(() => model)
const labeller = createInputLabeller(model)
const inputs = listInputs(model)
const topNames = new Set(
  explanation.largest.map(({ predictor }) => model.predictors[predictor].name),
)
const topPredictors = inputs.flatMap(({ name }, index) => (topNames.has(name) ? index : []))
const listedPredictors = [...new Set([...topPredictors, ...texts.keys()])]
  .slice(0, MAX_VALUES)
  .sort((a, b) => a - b)
const notes = condenseScoreNotes(score.notes)

const page = useTemplateRef('page')
const scale = ref(1)
/** Long names shrink the sheet rather than overflow. The chart has its height after a frame. */
onMounted(() =>
  requestAnimationFrame(() => {
    if (page.value) scale.value = page.value.clientHeight / page.value.scrollHeight
  }),
)
</script>

<template>
  <div ref="page" class="paper">
    <main class="sheet" :style="{ scale }">
      <header>
        <h1>{{ t('scoring.sheet.title') }}</h1>
        <p>
          <strong>{{
            t('scoring.sheet.patient', { reference: data.reference || '________________' })
          }}</strong>
          · {{ formatDate(data.scoredAt) }}
        </p>
        <p class="clamped muted">{{ [model.name, model.purpose].filter(Boolean).join(' — ') }}</p>
      </header>
      <MessageList :messages="listCautionMessages(model)" kind="error" />
      <h2>{{ formatRiskTitle(model) }}</h2>
      <RiskFigure :model="model" :score="score" />
      <MessageList :messages="notes.slice(0, MAX_NOTES)" kind="warning" />
      <p v-if="notes.length > MAX_NOTES">
        {{ t('scoring.moreNotes', { count: notes.length - MAX_NOTES }) }}
      </p>
      <PatientCurve :model :score />
      <ContributionChart :model="model" :explanation="explanation" />
      <h2>
        {{
          listedPredictors.length < texts.length
            ? t('scoring.sheet.someValues', { count: listedPredictors.length, total: texts.length })
            : t('scoring.one.form')
        }}
      </h2>
      <dl>
        <div v-for="index in listedPredictors" :key="index">
          <dt class="muted">{{ labeller.formatColumn(inputs[index].name) }}</dt>
          <dd>
            {{
              labeller.formatLevel(inputs[index].name, texts[index].trim()) ||
              t('scoring.one.missing')
            }}
          </dd>
        </div>
      </dl>
      <footer>
        <p class="muted">
          {{ formatProvenance(model) }}
        </p>
        <strong>{{ t('scoring.disclaimer') }}</strong>
      </footer>
    </main>
  </div>
</template>

<style scoped>
.paper {
  height: 261mm;
  contain: strict;
}
.sheet {
  transform-origin: top;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 7px;
  font-size: 11px;
}
header {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line-strong);
}
footer {
  padding-top: 6px;
  border-top: 1px solid var(--line-strong);
}
.clamped {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
dl {
  columns: 3;
  margin: 0;
  font-size: 10px;
}
dl > div {
  display: flex;
  justify-content: space-between;
  gap: 6px;
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
}
dt,
dd {
  overflow-wrap: anywhere;
}
dd {
  margin: 0;
  flex: none;
  max-width: 50%;
  font-weight: 600;
}
</style>
