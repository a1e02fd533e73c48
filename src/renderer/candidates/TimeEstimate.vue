<script setup lang="ts">
import { computed } from 'vue'
import { invokeChannel } from '../base/bridge'
import HelpTerm from '../components/HelpTerm.vue'
import { formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { formatApproximateDuration } from './describe-plan'
import PreviewStatus from './PreviewStatus.vue'
import { usePreview } from './use-preview'

const { datasetId, study, error, checking } = useDraft()
const estimate = usePreview(
  'time',
  () => (error.value || checking.value ? null : { datasetId, study: study.value }),
  (request) => invokeChannel('previews.estimateTime', request),
)
const estimateText = computed(
  () =>
    estimate.data &&
    t('candidates.time.estimate', {
      time: formatApproximateDuration(estimate.data.seconds),
      fits: formatNumber(estimate.data.fitCount),
    }),
)
</script>

<template>
  <div>
    <p v-if="estimateText" role="status">
      <HelpTerm :help="t('candidates.time.help')">{{ estimateText }}</HelpTerm>
    </p>
    <PreviewStatus
      v-else-if="!error && !checking"
      :state="estimate"
      :loading-text="t('candidates.time.working')"
      :cancelled-text="t('candidates.time.cancelled')"
    />
  </div>
</template>
