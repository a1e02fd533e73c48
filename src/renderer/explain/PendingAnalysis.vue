<!-- Placeholder for an analysis that has not been computed yet. -->
<script setup lang="ts">
import MessageList from '../components/MessageList.vue'
import SectionCard from '../components/SectionCard.vue'
import WorkProgress from '../components/WorkProgress.vue'
import { t } from '../base/i18n'
import type { AnalysisState } from './use-analysis'

defineProps<{ title: string; hint: string; state: AnalysisState<unknown> }>()
</script>

<template>
  <SectionCard :title :hint>
    <MessageList v-if="state.error" :messages="[state.error]" kind="error" />
    <WorkProgress
      v-if="state.fraction !== null"
      :fraction="state.fraction"
      :label="t('explain.analysis.progress')"
      :cancel-text="t('explain.analysis.cancel')"
      @cancel="state.cancel"
    />
    <div v-else>
      <el-button type="primary" :loading="state.isLoading" @click="state.start">
        {{ t('explain.analysis.start') }}
      </el-button>
    </div>
  </SectionCard>
</template>
