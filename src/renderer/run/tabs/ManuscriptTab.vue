<!-- The manuscript on screen, where each table and figure exports alone. -->
<script setup lang="ts">
import { OPTIONAL_SECTION_IDS } from '../../report/sections/registry'
import LoadedView from '../../components/LoadedView.vue'
import { useLoaded } from '../../components/use-loaded'
import BlockList from '../../document/BlockList.vue'
import type { StoredTabProps } from '../../document/tab-props'
import { loadReportDocument } from '../load-document'

/** The study file is for programs, and has its own export. */
const OPTIONS = { omittedSections: ['reproduction', ...OPTIONAL_SECTION_IDS] }

const { stored } = defineProps<StoredTabProps>()
const manuscript = useLoaded(
  () => ({ runId: stored.runId, candidate: stored.candidate, options: OPTIONS }),
  loadReportDocument,
)
</script>

<template>
  <LoadedView v-slot="{ data }" :state="manuscript">
    <article class="stack manuscript">
      <h2 class="title">{{ data.title }}</h2>
      <BlockList :blocks="data.blocks" />
    </article>
  </LoadedView>
</template>

<style scoped>
.manuscript {
  width: min(100%, 920px);
  margin-inline: auto;
  line-height: 1.6;
  overflow-wrap: break-word;
}
.title {
  font-size: 20px;
}
.manuscript > :deep(h2:not(.title)) {
  margin-top: 12px;
  font-size: 17px;
}
</style>
