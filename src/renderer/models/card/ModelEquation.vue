<script setup lang="ts">
import { invokeChannel } from '../../base/bridge'
import { t } from '../../base/i18n'
import EmptyState from '../../components/EmptyState.vue'
import LoadedView from '../../components/LoadedView.vue'
import { useLoadedOnce } from '../../components/use-loaded'
import BlockList from '../../document/BlockList.vue'
import {
  createEquationBlocks,
  createNomogramBlocks,
  createOddsRatioBlocks,
} from '../../explain/regression-blocks'

const { modelId } = defineProps<{ modelId: number }>()
const loaded = useLoadedOnce(async () => ({
  regression: await invokeChannel('modelReports.getRegression', modelId),
}))
</script>

<template>
  <LoadedView v-slot="{ data: { regression } }" :state="loaded">
    <BlockList
      v-if="regression"
      :blocks="[
        ...createEquationBlocks(regression),
        ...createOddsRatioBlocks(regression),
        ...createNomogramBlocks(regression),
      ]"
    />
    <EmptyState v-else :text="t('explain.views.notRegression')" />
  </LoadedView>
</template>
