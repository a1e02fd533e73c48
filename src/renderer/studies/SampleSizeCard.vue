<script setup lang="ts">
import { computed } from 'vue'
import type { SampleSize } from '#core/metrics/sample-size'
import HelpTerm from '../components/HelpTerm.vue'
import SectionCard from '../components/SectionCard.vue'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import CountBar from './CountBar.vue'
import { useDraft } from '../draft/draft'

const { summary } = useDraft()

const size = computed(() => summary.value?.sampleSize)
const maxPatientCount = computed(() =>
  size.value ? Math.max(size.value.patients, size.value.required) : 0,
)

function formatHelpText({ criteria }: SampleSize): string {
  const counts = Object.entries(criteria).map(([key, count]) => [key, formatNumber(count)])
  return t('wizard.size.help', Object.fromEntries(counts))
}
</script>

<template>
  <SectionCard :title="t('wizard.size.title')">
    <template v-if="summary && size">
      <div class="bars">
        <span>{{ t('wizard.size.atHand') }}</span>
        <CountBar :proportion="size.patients / maxPatientCount" />
        <span class="count">{{ formatNumber(size.patients) }}</span>
        <span
          ><HelpTerm :help="formatHelpText(size)">{{ t('wizard.size.required') }}</HelpTerm></span
        >
        <CountBar :proportion="size.required / maxPatientCount" muted />
        <span class="count">{{ formatNumber(size.required) }}</span>
      </div>
      <p v-if="size.shortfall > 0" class="short">
        {{ t('wizard.size.short', { count: formatNumber(size.shortfall) }) }}
      </p>
      <p v-else class="enough">{{ t('wizard.size.enough') }}</p>
      <p class="muted">
        {{
          t('wizard.size.basis', {
            parameters: formatNumber(summary.parameterCount),
            events: formatNumber(Number(size.eventsPerParameter.toPrecision(2))),
          })
        }}
        <template v-if="summary.flow.censored && !summary.survival">{{
          t('censoring.sampleSize')
        }}</template>
      </p>
    </template>
    <p v-else class="muted">{{ t('wizard.size.waiting') }}</p>
  </SectionCard>
</template>

<style scoped>
/* It holds its place while there is no answer, so that the fields below stay put. */
section {
  min-height: 180px;
}
.bars {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 4px 10px;
}
.count {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.short {
  color: var(--warning);
}
.enough {
  color: var(--success);
}
.muted {
  font-size: 12px;
}
</style>
