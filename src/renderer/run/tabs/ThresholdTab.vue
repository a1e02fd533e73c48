<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { createMessage } from '#core/base/messages'
import type { ThresholdRow } from '#core/metrics/evaluation'
import { invokeChannel } from '../../base/bridge'
import MessageList from '../../components/MessageList.vue'
import { showSuccess } from '../../components/notify'
import SectionCard from '../../components/SectionCard.vue'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClassName } from '../../base/class-labels'
import { ensureLibraryModel } from '../../results/library-model'
import { findNearestStep, RATES, getValidatedCounts } from '../../results/threshold/operating-point'
import ThousandPatients from '../../results/threshold/ThousandPatients.vue'
import TradeOffChart from '../../results/threshold/TradeOffChart.vue'
import { getPickedRates, createValidatedNote } from '../../results/threshold/descriptions'
import type { StoredTabProps } from '../../document/tab-props'
import { createBandTable } from '../../risk-bands/band-table'
import { describeTradeOff } from '../../risk-bands/threshold-wording'
import BlockView from '../../document/BlockView.vue'
import { createMetricTiles } from '../../results/blocks/estimates'

const { results, candidate, stored } = defineProps<StoredTabProps>()

const router = useRouter()
const [event] = candidate.classes
const steps = event.thresholds
const ruleThreshold = candidate.final.threshold as number

/** Null while the validated rule applies. */
const selectedRow = shallowRef<ThresholdRow | null>(null)
const threshold = computed(() => selectedRow.value?.threshold ?? ruleThreshold)
const counts = computed(() => selectedRow.value ?? getValidatedCounts(candidate))
const step = computed({
  get: () => findNearestStep(steps, threshold.value),
  set(index) {
    selectedRow.value = steps[index].threshold === ruleThreshold ? null : steps[index]
  },
})

const candidateRef = { runId: stored.runId, candidate: stored.candidate }
onMounted(async () => {
  const savedThreshold = await invokeChannel('runs.getThreshold', candidateRef)
  selectedRow.value ??= steps.find((row) => row.threshold === savedThreshold) ?? null
})

async function save(): Promise<void> {
  const saved = t('results.threshold.saved', { threshold: formatPercent(threshold.value) })
  await invokeChannel('runs.saveThreshold', {
    ...candidateRef,
    threshold: selectedRow.value?.threshold ?? null,
  })
  await ensureLibraryModel(stored)
  showSuccess(saved)
}

async function openRiskBands(): Promise<void> {
  await router.push(`/models/${await ensureLibraryModel(stored)}?tab=bands`)
}
</script>

<template>
  <SectionCard
    :title="t('results.threshold.title')"
    :hint="
      t('results.threshold.hint', {
        event: formatClassName(results.study.outcome, results.classes[1]),
      })
    "
  >
    <template #actions>
      <el-button @click="openRiskBands">{{ t('riskBands.edit.open') }}</el-button>
      <el-button :disabled="!selectedRow" @click="selectedRow = null">
        {{ t('results.threshold.reset') }}
      </el-button>
      <el-button type="primary" @click="save">{{ t('results.threshold.save') }}</el-button>
    </template>
    <div class="slider">
      <strong>{{ formatPercent(threshold) }}</strong>
      <input
        v-model.number="step"
        type="range"
        :max="steps.length - 1"
        :aria-label="t('results.threshold.name')"
        :aria-valuetext="formatPercent(threshold)"
      />
    </div>
    <p>
      {{ describeTradeOff(threshold) }}
      <template v-if="!selectedRow && results.study.threshold === 'prevalence'">
        {{ t('riskBands.threshold.standIn') }}
      </template>
    </p>
    <MessageList
      v-if="selectedRow"
      :messages="[createMessage('results.threshold.optimistic')]"
      kind="warning"
    />
    <MessageList
      v-else
      :messages="[createValidatedNote(results.study.threshold, ruleThreshold)]"
      kind="success"
    />
    <BlockView
      :block="
        createMetricTiles(RATES, selectedRow ? getPickedRates(selectedRow) : candidate.metrics)
      "
    />
  </SectionCard>
  <div class="columns">
    <ThousandPatients
      v-if="counts"
      :counts="counts"
      :prevalence="event.prevalence"
      :is-optimistic="selectedRow !== null"
    />
    <TradeOffChart :event="event" :threshold="threshold" />
  </div>
  <BlockView v-if="candidate.riskBands" :block="createBandTable(candidate.riskBands)" />
</template>

<style scoped>
.slider {
  display: flex;
  align-items: center;
  gap: var(--gap);
}
strong {
  width: 3.4em;
  font-size: 22px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
input {
  flex: 1;
  accent-color: var(--accent);
}
</style>
