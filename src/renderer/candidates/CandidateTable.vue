<script setup lang="ts">
import { computed } from 'vue'
import { getCandidateName } from '#core/study/candidate'
import type { CandidateSpec } from '#core/spec/study'
import type { Column } from '../components/columns'
import DataTable from '../components/DataTable.vue'
import { translateMessage, t } from '../base/i18n'
import { useDraft } from '../draft/draft'
import { describeCandidate, describeMethod } from '../draft/describe-candidate'
import { useCandidates } from './use-candidates'

const slots = defineSlots<{
  actions?: (props: { spec: CandidateSpec; index: number }) => unknown
}>()
const { study, refused } = useDraft()
const { list, uncorrectedCandidates } = useCandidates()

const columns = computed((): Column<CandidateSpec>[] => [
  { key: 'name', label: t('candidates.list.name') },
  { key: 'steps', label: t('candidates.list.steps') },
  ...(slots.actions
    ? [{ key: 'actions', label: t('candidates.list.actions'), numeric: true }]
    : []),
])

const isModelAlone = ({ select = [], rebalance, predictors }: CandidateSpec): boolean =>
  select.length === 0 && !rebalance && !predictors
</script>

<template>
  <DataTable
    :name="t('candidates.list.title')"
    :columns="columns"
    :rows="list"
    :page-size="15"
    no-export
    class="candidates"
  >
    <template #name="{ row }">
      <strong>{{ getCandidateName(row) }}</strong>
      <el-tag v-if="getCandidateName(row) === study.baseline" size="small">
        {{ t('candidates.list.baseline') }}
      </el-tag>
      <el-tag v-if="uncorrectedCandidates.has(row)" size="small" type="info">{{
        t('candidates.list.twin')
      }}</el-tag>
    </template>
    <template #steps="{ row }">
      <p v-if="describeCandidate(row) !== getCandidateName(row)">{{ describeCandidate(row) }}</p>
      <p v-if="isModelAlone(row)" class="muted">
        {{ describeMethod(row.model.method, 'summary') }}
      </p>
      <template v-for="{ name, cause } in refused" :key="name">
        <p v-if="name === getCandidateName(row)" class="refused">
          {{ t('candidates.list.refused', { cause: translateMessage(cause) }) }}
        </p>
      </template>
    </template>
    <template #actions="{ row }">
      <slot name="actions" :spec="row" :index="list.indexOf(row)" />
    </template>
  </DataTable>
</template>

<style scoped>
.candidates :deep(td:first-child) {
  width: 34%;
}
strong {
  margin-right: 8px;
  font-weight: 600;
}
.refused {
  color: var(--danger);
}
</style>
