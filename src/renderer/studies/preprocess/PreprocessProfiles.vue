<script setup lang="ts">
import { computed } from 'vue'
import { formatQuotedList } from '#core/base/messages'
import type { NamedProfile, PreprocessPreview } from '#core/previews/preprocess'
import type { Chart } from '../../charts/chart'
import ChartCard from '../../charts/ChartCard.vue'
import HelpTerm from '../../components/HelpTerm.vue'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import type { AsyncState } from '../../components/use-loaded'
import { createDistributionChart } from '../../data/profile-views'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'

/** The preview's field for each message key. */
const COUNTS = {
  predictors: 'predictorCount',
  features: 'featureCount',
  imputedCells: 'imputedCellCount',
  rowsLeftOut: 'excludedRowCount',
} as const

const { state } = defineProps<{ state: AsyncState<PreprocessPreview | undefined> }>()

const { error } = useDraft()

const charts = computed(() => {
  if (!state.data?.profiles) return []
  const {
    before,
    after: [after, ...otherProfiles],
    sampledRowCount,
  } = state.data.profiles
  const createProfileChart = (profile: NamedProfile): Chart =>
    createDistributionChart(profile, profile.name, profile.levels ? 'categorical' : 'numeric')
  const notes = [
    t('wizard.preview.afterText'),
    otherProfiles.length > 0 &&
      t('wizard.preview.further', {
        names: formatQuotedList(otherProfiles.map(({ name }) => name)),
      }),
    sampledRowCount !== null &&
      t('wizard.preview.sampled', { count: formatNumber(sampledRowCount) }),
  ]
  return [
    {
      title: t('wizard.preview.before'),
      description: t('wizard.preview.beforeText', { count: formatNumber(before.missingCount) }),
      chart: createProfileChart(before),
    },
    {
      title: t('wizard.preview.after'),
      description: notes.filter(Boolean).join(' '),
      chart: createProfileChart(after),
    },
  ]
})
</script>

<template>
  <div class="stack picture" :aria-busy="state.loading">
    <SectionCard :title="t('wizard.preview.title')" :hint="t('wizard.preview.hint')">
      <MessageList
        v-if="state.error"
        :messages="[error?.step === 'preprocess' ? error : state.error]"
        kind="warning"
      />
      <dl v-else>
        <div v-for="(field, key) in COUNTS" :key="key">
          <dt class="muted">
            <HelpTerm :help="t(`wizard.preview.help.${key}`)">{{
              t(`wizard.preview.${key}`)
            }}</HelpTerm>
          </dt>
          <dd>{{ formatNumber(state.data?.[field]) }}</dd>
        </div>
      </dl>
      <slot />
    </SectionCard>
    <div class="charts">
      <ChartCard v-for="(chartProps, index) in charts" :key="index" v-bind="chartProps" />
    </div>
  </div>
</template>

<style scoped>
.picture {
  position: sticky;
  top: 36px;
  min-width: 0;
}
.picture[aria-busy='true'] :is(dd, .charts) {
  opacity: 0.6;
  transition: opacity 0.1s 0.2s;
}
.charts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}
dl {
  display: flex;
  justify-content: space-between;
  gap: var(--gap);
  margin: 0;
}
dd {
  margin: 0;
  font-size: 18px;
  font-variant-numeric: tabular-nums;
}
</style>
