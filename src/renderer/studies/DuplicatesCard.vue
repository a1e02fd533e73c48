<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import SectionCard from '../components/SectionCard.vue'
import { translateMessage, t } from '../base/i18n'
import { useDraft } from '../draft/draft'

const TREATMENTS = ['join', 'drop', 'separate'] as const
const MAX_ROWS_NAMED = 12

const { study, summary, patch, datasetId } = useDraft()

const flag = computed(() => summary.value?.flags.find(({ kind }) => kind === 'duplicate-rows'))
const dropped = computed(() => summary.value?.flow.duplicate ?? 0)
const treatment = computed({
  get: () => study.value.duplicateRows ?? 'join',
  set: (duplicateRows) => patch({ duplicateRows }),
})
const rows = computed(() => {
  const all = flag.value?.rows ?? []
  const named = all.slice(0, MAX_ROWS_NAMED).map((row) => row + 1)
  return [...named, ...(all.length > named.length ? ['…'] : [])].join(', ')
})
</script>

<template>
  <SectionCard v-if="flag || treatment !== 'join'" :title="t('wizard.duplicates.title')">
    <p v-if="flag">
      {{ translateMessage(flag.message) }}
      <span class="muted">{{ t('wizard.duplicates.rows', { rows }) }}</span>
      {{ ' ' }}
      <RouterLink :to="`/data/${datasetId}`">{{ t('wizard.duplicates.seeData') }}</RouterLink>
    </p>
    <p v-else>{{ t('study.notes.duplicate', { count: dropped }) }}</p>
    <el-radio-group v-model="treatment" class="listed" :aria-label="t('wizard.duplicates.title')">
      <el-radio v-for="choice in TREATMENTS" :key="choice" :value="choice">
        {{ t(`wizard.duplicates.${choice}`) }}
      </el-radio>
    </el-radio-group>
  </SectionCard>
</template>
