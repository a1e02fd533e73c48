<script setup lang="ts">
import { ref } from 'vue'
import { getRankingMetrics } from '#core/metrics/comparison'
import type { RunResults } from '#core/run/results'
import BlockView from '../../document/BlockView.vue'
import { t } from '../../base/i18n'
import { createLeaderboard } from '../blocks/leaderboard'
import { getMetricName, listApplicableMetrics } from '../metric-labels'
import { getOutcomeView } from '../outcome-views'

const { results } = defineProps<{ results: RunResults }>()
const { candidates, comparison } = results

const { primary } = getRankingMetrics(comparison)
const measures = ref(getOutcomeView(candidates[0]).leaderboardMetrics)
const options = listApplicableMetrics(candidates).filter((measure) => measure !== primary)
</script>

<template>
  <BlockView :block="createLeaderboard(candidates, comparison, measures)">
    <template #actions>
      <el-select
        v-model="measures"
        class="measures"
        multiple
        collapse-tags
        size="small"
        :placeholder="t('results.leaderboard.measures')"
        :aria-label="t('results.leaderboard.measures')"
      >
        <template #prefix>{{ t('results.leaderboard.measures') }}</template>
        <el-option
          v-for="option in options"
          :key="option"
          :value="option"
          :label="getMetricName(option)"
        />
      </el-select>
    </template>
  </BlockView>
</template>

<style scoped>
.measures {
  width: 280px;
}
</style>
