<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../base/i18n'
import { getMetricName, listApplicableMetrics } from '../../results/metric-labels'
import { getOutcomeView } from '../../results/outcome-views'
import type { TabProps } from '../../document/tab-props'
import BlockView from '../../document/BlockView.vue'
import { createSubgroupFigure, createSubgroupTable } from '../../results/blocks/subgroups'
import { formatColumn } from '../../base/labels'

const MAX_INITIAL_LEVELS = 60

const { candidate } = defineProps<TabProps>()

const names = candidate.subgroups.map(({ name }) => name)
const levelCount = candidate.subgroups.flatMap(({ levels }) => levels).length
const selectedNames = ref(levelCount > MAX_INITIAL_LEVELS ? names.slice(0, 1) : names)
const measure = ref(getOutcomeView(candidate).subgroupMetrics[0])
const groups = computed(() =>
  candidate.subgroups.filter(({ name }) => selectedNames.value.includes(name)),
)
</script>

<template>
  <div class="row">
    <el-select v-model="measure" class="measure" :aria-label="t('results.measure')">
      <template #prefix>{{ t('results.measure') }}</template>
      <el-option
        v-for="choice in listApplicableMetrics([candidate])"
        :key="choice"
        :value="choice"
        :label="getMetricName(choice)"
      />
    </el-select>
    <el-select
      v-if="names.length > 1"
      v-model="selectedNames"
      class="groups"
      multiple
      :aria-label="t('results.subgroups.columns')"
    >
      <template #prefix>{{ t('results.subgroups.columns') }}</template>
      <el-option v-for="name in names" :key="name" :value="name" :label="formatColumn(name)" />
    </el-select>
  </div>
  <BlockView :block="createSubgroupFigure(candidate, groups, measure)" />
  <BlockView :block="createSubgroupTable(candidate, groups, measure)" />
</template>

<style scoped>
.measure {
  width: 280px;
}
.groups {
  flex: 1;
}
</style>
