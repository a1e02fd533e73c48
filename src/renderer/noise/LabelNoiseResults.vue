<script setup lang="ts">
import type { StoredTabProps } from '../document/tab-props'
import StressTest from './StressTest.vue'
import SuspectRecords from './SuspectRecords.vue'

defineProps<StoredTabProps>()
</script>

<template>
  <div class="stack">
    <SuspectRecords
      :run-id="stored.runId"
      :candidate="stored.candidate"
      :classes="results.classes"
    />
    <StressTest :run-id="stored.runId" :seconds-per-run="results.seconds" />
  </div>
</template>
