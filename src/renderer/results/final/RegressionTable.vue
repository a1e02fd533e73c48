<script setup lang="ts">
import { invokeChannel } from '../../base/bridge'
import LoadedView from '../../components/LoadedView.vue'
import { useLoaded } from '../../components/use-loaded'
import BlockView from '../../document/BlockView.vue'
import type { StoredTabProps } from '../../document/tab-props'
import { createRegressionTable } from '../../explain/regression-table'

const { results, candidate, stored } = defineProps<StoredTabProps>()

const loaded = useLoaded(
  () => ({ runId: stored.runId, candidate: stored.candidate }),
  (request) => invokeChannel('explain.getRegressionTable', request),
)
</script>

<template>
  <LoadedView v-if="loaded.data !== null" v-slot="{ data: table }" :state="loaded">
    <BlockView :block="createRegressionTable(table, results.classes, candidate)" />
  </LoadedView>
</template>
