<script setup lang="ts">
import EmptyState from '../components/EmptyState.vue'
import { t } from '../base/i18n'
import NeedsOutcome from './NeedsOutcome.vue'

defineProps<{ hasCandidates: boolean }>()
</script>

<template>
  <NeedsOutcome
    ><template v-if="hasCandidates">
      <slot />
      <div class="halves">
        <div class="beside"><slot name="methods" /></div>
        <div class="stack detail"><slot name="detail" /></div>
      </div> </template
    ><EmptyState v-else :text="t('candidates.allOwnPredictors')"
  /></NeedsOutcome>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(260px, 2fr) minmax(0, 3fr);
  align-items: start;
  gap: var(--gap);
}
.beside {
  position: sticky;
  top: 40px;
}
.detail {
  min-width: 0;
}
</style>
