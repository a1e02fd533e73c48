<script setup lang="ts">
import type { SelectionReport } from '#core/pipeline/selection-report'
import type { Preview } from '#core/previews/stage-preview'
import type { StageSpec } from '#core/spec/study'
import MessageList from '../components/MessageList.vue'
import { t } from '../base/i18n'
import { describeKeptFeatures } from './selection-charts'
import BlockView from '../document/BlockView.vue'
import { createRankingTable } from './selection-blocks'

defineProps<{ preview: Preview<SelectionReport[]>; chain: StageSpec[] }>()
</script>

<template>
  <MessageList :messages="preview.notes" />
  <p v-for="(report, index) in preview.data" :key="index" role="status">
    <strong>{{ describeKeptFeatures(report) }}</strong>
  </p>
  <p v-if="chain.some((stage) => Object.values(stage).some(Array.isArray))" class="muted">
    {{ t('selection.previewUntuned') }}
  </p>
  <BlockView
    v-for="report in preview.data.slice(-1)"
    :key="report.method"
    :block="{ ...createRankingTable(report, 'screen'), isFrameless: true }"
  />
</template>
