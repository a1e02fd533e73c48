<script setup lang="ts">
import CandidateList from './CandidateList.vue'
import DecisionCard from './DecisionCard.vue'
import ExternalCohortsCard from './ExternalCohortsCard.vue'
import NeedsOutcome from './NeedsOutcome.vue'
import ValidationCard from './ValidationCard.vue'
</script>

<template>
  <NeedsOutcome>
    <CandidateList />
    <div class="columns">
      <ValidationCard />
      <DecisionCard />
    </div>
    <ExternalCohortsCard />
  </NeedsOutcome>
</template>
