<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { listPresentBlocks } from '../../document/blocks'
import { createEstimateBlocks, createCoefficientTable } from '../../results/blocks/coefficients'
import { getDiagnostics } from '../../results/final/findings'
import PredictorList from '../../results/final/PredictorList.vue'
import RegressionTable from '../../results/final/RegressionTable.vue'
import SettingsTable from '../../results/final/SettingsTable.vue'
import { ensureLibraryModel } from '../../results/library-model'
import type { StoredTabProps } from '../../document/tab-props'
import BlockView from '../../document/BlockView.vue'
import {
  createForestImportanceFigure,
  createPathFigure,
  createTuningFigure,
  formatImportanceKind,
  IMPORTANCE_KINDS,
  type ImportanceKind,
} from '../../results/blocks/final-model'
import { createTreeModelFigure } from '../../results/blocks/tree-figures'
import ClassSelect from '../../components/ClassSelect.vue'

const { results, candidate, stored } = defineProps<StoredTabProps>()

const router = useRouter()
const net = getDiagnostics(candidate, 'elastic-net')
const forest = getDiagnostics(candidate, 'random-forest')
const classIndex = ref(0)
const importanceKind = ref<ImportanceKind>('permutation')

async function openIn(section: 'models' | 'score'): Promise<void> {
  await router.push(`/${section}/${await ensureLibraryModel(stored)}`)
}
</script>

<template>
  <SectionCard
    :title="t('results.final.title', { name: candidate.name })"
    :hint="t('results.final.hint')"
  >
    <template #actions>
      <el-button @click="openIn('models')">{{ t('results.final.open') }}</el-button>
      <el-button type="primary" @click="openIn('score')">{{ t('results.final.score') }}</el-button>
    </template>
  </SectionCard>
  <BlockView :block="createTreeModelFigure(results, candidate)" />
  <div class="columns">
    <SettingsTable :results="results" :candidate="candidate" />
    <PredictorList :predictors="candidate.predictors" />
  </div>
  <div v-if="candidate.final.tuning || net" class="columns">
    <BlockView :block="createTuningFigure(results, candidate)" />
    <BlockView v-if="net" :block="createPathFigure(net, results.classes, classIndex)">
      <template #actions><ClassSelect v-model="classIndex" :classes="results.classes" /></template>
    </BlockView>
  </div>
  <RegressionTable :results="results" :candidate="candidate" :stored="stored" />
  <BlockView v-if="net" :block="createCoefficientTable(net.table, results, candidate)" />
  <BlockView
    v-for="(block, index) in listPresentBlocks(createEstimateBlocks(results, candidate))"
    :key="index"
    :block="block"
  />
  <BlockView v-if="forest" :block="createForestImportanceFigure(forest, importanceKind)">
    <template #actions>
      <el-radio-group
        v-model="importanceKind"
        size="small"
        :aria-label="t('results.final.importance.kind')"
      >
        <el-radio-button v-for="kind in IMPORTANCE_KINDS" :key="kind" :value="kind">
          {{ formatImportanceKind(forest, kind) }}
        </el-radio-button>
      </el-radio-group>
    </template>
  </BlockView>
</template>
