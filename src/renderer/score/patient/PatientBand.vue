<script setup lang="ts">
import { computed } from 'vue'
import type { ModelCard } from '#core/model/model'
import BandTag from '../../risk-bands/BandTag.vue'
import { describeObservedRate, findBandView } from '../../risk-bands/wording'

const { model, risk } = defineProps<{ model: ModelCard; risk: number }>()
const band = computed(() => findBandView(model.riskBands, risk))
</script>

<template>
  <div v-if="band" class="patient-band">
    <div class="row">
      <BandTag :band />
      <span class="muted">{{ band.range }}</span>
    </div>
    <strong v-if="band.advice" class="advice">{{ band.advice }}</strong>
    <p v-if="band.rate?.observed" class="muted">{{ describeObservedRate(band) }}</p>
  </div>
</template>

<style scoped>
.patient-band {
  display: grid;
  gap: 4px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--fill);
}
.advice {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
