<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../base/i18n'
import { findCandidate, selectCandidatesToDraw } from '../../results/choice'
import ClassSelect from '../../components/ClassSelect.vue'
import type { TabProps } from '../../document/tab-props'
import BlockList from '../../document/BlockList.vue'
import HorizonSelect from '../../results/HorizonSelect.vue'
import { listAtHorizon } from '../../results/horizons'
import { createCurveFigures } from '../../results/blocks/figures'

const { results, candidate } = defineProps<TabProps>()

const { classes, comparison } = results
const others = comparison.ranking.filter(({ name }) => name !== candidate.name)
const [, ...suggested] = selectCandidatesToDraw(results, candidate.name).map(({ name }) => name)
const compared = ref(suggested)
const classIndex = ref(candidate.classes[0].classIndex)
const horizon = ref(candidate.survival?.horizon)

const figures = computed(() =>
  createCurveFigures({
    candidates: listAtHorizon(
      [candidate, ...compared.value.map((name) => findCandidate(results, name))],
      horizon.value,
    ),
    classes,
    classIndex: classIndex.value,
  }),
)
</script>

<template>
  <div
    v-if="classes.length > 2 || others.length > 0 || candidate.survival?.otherHorizons.length"
    class="row"
  >
    <HorizonSelect v-model="horizon" :evaluation="candidate" />
    <ClassSelect v-model="classIndex" :classes="classes" />
    <el-select
      v-if="others.length > 0"
      v-model="compared"
      class="compared"
      multiple
      :placeholder="t('results.curves.nobody')"
      :aria-label="t('results.curves.compareWith')"
    >
      <template #prefix>{{ t('results.curves.compareWith') }}</template>
      <el-option v-for="{ name } in others" :key="name" :value="name" :label="name" />
    </el-select>
  </div>
  <div class="columns">
    <BlockList :blocks="figures" />
  </div>
</template>

<style scoped>
.compared {
  flex: 1;
}
</style>
