<script setup lang="ts">
import { computed, ref } from 'vue'
import type { StoredRun } from '#core/workspace/records'
import MessageList from '../components/MessageList.vue'
import { getLanguage, t } from '../base/i18n'
import { withLocalisedCandidateNames } from '../results/renamed'
import { listRunConditions } from '../results/summary/notes'
import { listTabs } from './tabs/list'

const { run } = defineProps<{ run: StoredRun }>()
/** An index, since a candidate's name changes with the language. */
const selectedIndex = defineModel<number>('candidateIndex', { required: true })

const results = computed(() => withLocalisedCandidateNames(run.results))
const comparison = computed(() => results.value.comparison)
const findCandidateIndex = (name: string): number =>
  results.value.candidates.findIndex((entry) => entry.name === name)
const requestedTabId = ref<string>()

const candidate = computed(() => results.value.candidates[selectedIndex.value])
const stored = computed(() => ({
  runId: run.id,
  studyId: run.studyId,
  candidate: run.results.candidates[selectedIndex.value].name,
}))
const tabs = computed(() => listTabs(results.value, candidate.value))
const activeTab = computed(
  () => tabs.value.find(({ id }) => id === requestedTabId.value) ?? tabs.value[0],
)
</script>

<template>
  <div class="run" :class="{ several: comparison.ranking.length > 1 }">
    <el-select
      v-if="comparison.ranking.length > 1"
      v-model="selectedIndex"
      class="candidate"
      :title="candidate.name"
      :aria-label="t('results.candidate')"
    >
      <template #prefix>{{ t('results.candidate') }}</template>
      <template #label>{{ candidate.name }}</template>
      <el-option
        v-for="{ name } in comparison.ranking"
        :key="name"
        :value="findCandidateIndex(name)"
        :label="name === comparison.recommended ? t('results.recommendedName', { name }) : name"
      />
    </el-select>
    <el-tabs :model-value="activeTab.id" @tab-change="requestedTabId = String($event)">
      <el-tab-pane v-for="{ id, label } in tabs" :key="id" :name="id" :label="t(label)">
        <div v-if="id === activeTab.id" class="stack">
          <MessageList :messages="listRunConditions(results)" />
          <component
            :is="activeTab.component"
            :key="`${selectedIndex} ${getLanguage()}`"
            v-bind="{ results, candidate, ...(activeTab.needsStored && { stored }) }"
          />
        </div>
      </el-tab-pane>
    </el-tabs>
  </div>
</template>

<style scoped>
.run {
  --picker-width: 290px;
  position: relative;
  margin-top: -10px;
}
.candidate {
  position: absolute;
  top: 5px;
  right: 0;
  z-index: 1;
  width: var(--picker-width);
}
.run > .el-tabs > :deep(.el-tabs__header) {
  margin-bottom: var(--gap);
}
.several > .el-tabs > :deep(.el-tabs__header) {
  margin-right: calc(var(--picker-width) + var(--gap));
}
</style>
