<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { RunEntry, StudyEntry } from '#core/workspace/records'
import { localiseCandidateName } from '../../draft/candidate-names'
import { createNumberColumn, type Column } from '../../components/columns'
import DataTable from '../../components/DataTable.vue'
import SectionCard from '../../components/SectionCard.vue'
import { formatDate, formatDecimal, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { useRunStates } from '../run-states'
import RunProgress from '../RunProgress.vue'
import { copyStudy, deleteStudy, exportStudy, renameStudy } from '../study-actions'
import { getStudyTitle } from '../../components/study-names'

const ACTIONS = [
  ['shell.rename', renameStudy],
  ['wizard.list.copy', copyStudy],
  ['wizard.list.export', exportStudy],
  ['shell.delete', deleteStudy],
] as const

const { entry, runs } = defineProps<{ entry: StudyEntry; runs: RunEntry[] }>()
const emit = defineEmits<{ changed: [] }>()

const { states } = useRunStates()
const state = computed(() => states.get(entry.id))
const columns = computed((): Column<RunEntry>[] => [
  { key: 'date', label: t('wizard.list.run'), value: (run) => run.createdAt },
  {
    key: 'best',
    label: t('wizard.list.recommended'),
    value: (run) => localiseCandidateName(run.headline.recommended),
  },
  createNumberColumn('count', t('wizard.list.candidates'), (run) => run.headline.candidateCount),
  ...(runs.some(({ headline }) => headline.r2 === undefined) ? listRiskColumns() : []),
  ...(runs.some(({ headline }) => headline.r2 !== undefined) ? listRegressionColumns() : []),
])

function listRegressionColumns(): Column<RunEntry>[] {
  return (['r2', 'rmse'] as const).map((id) => ({
    ...createNumberColumn<RunEntry>(
      id,
      t(`metrics.measures.${id}.name`),
      (run) => run.headline[id],
      id === 'r2' ? formatDecimal : formatNumber,
    ),
    help: t(`metrics.measures.${id}.explanation`),
  }))
}

function listRiskColumns(): Column<RunEntry>[] {
  return [
    {
      ...createNumberColumn<RunEntry>(
        'auc',
        t('wizard.list.auc'),
        (run) => run.headline.auc,
        formatDecimal,
      ),
      help: t('wizard.list.aucHelp'),
    },
  ]
}

async function runAction(action: (entry: StudyEntry) => Promise<void>): Promise<void> {
  await action(entry)
  emit('changed')
}
</script>

<template>
  <SectionCard :aria-label="getStudyTitle(entry)">
    <div class="heading">
      <div>
        <h2>
          <RouterLink :to="`/studies/${entry.id}`">{{ getStudyTitle(entry) }}</RouterLink>
        </h2>
        <p class="muted">
          {{
            t('wizard.list.about', {
              dataset: entry.datasetName,
              date: formatDate(entry.updatedAt),
            })
          }}
        </p>
      </div>
      <el-button
        v-for="[code, action] in ACTIONS"
        :key="code"
        text
        size="small"
        @click="runAction(action)"
      >
        {{ t(code) }}
      </el-button>
    </div>
    <RunProgress v-if="state" :state="state" />
    <DataTable
      v-if="runs.length > 0"
      :name="t('wizard.list.runsOf', { title: getStudyTitle(entry) })"
      :columns="columns"
      :rows="runs"
      :page-size="5"
      no-export
    >
      <template #date="{ row }">
        <RouterLink :to="`/runs/${row.id}`">{{ formatDate(row.createdAt) }}</RouterLink>
      </template>
    </DataTable>
    <p v-else-if="!state" class="muted">{{ t('wizard.list.neverRun') }}</p>
  </SectionCard>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: start;
}
.heading > div {
  flex: 1;
}
h2 a {
  text-decoration: none;
}
:deep(table) {
  table-layout: fixed;
}
</style>
