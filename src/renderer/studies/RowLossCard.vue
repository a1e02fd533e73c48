<script setup lang="ts">
import { computed } from 'vue'
import { withImputation } from '#core/study/draft-edits'
import { isRowLossNote } from '#core/study/row-loss'
import SectionCard from '../components/SectionCard.vue'
import { translateMessage, t } from '../base/i18n'
import { useDraft } from '../draft/draft'

const { study, summary, patch } = useDraft()
const note = computed(() => summary.value?.notes.find(isRowLossNote))
</script>

<template>
  <SectionCard v-if="note" role="alert" :title="t('wizard.rowLoss.title', note.values)">
    <template #actions>
      <el-button type="primary" size="small" @click="patch(withImputation(study))">
        {{ t('wizard.rowLoss.impute') }}
      </el-button>
    </template>
    <p>{{ translateMessage(note) }}</p>
  </SectionCard>
</template>

<style scoped>
section[role='alert'] {
  border-color: var(--danger);
  background: color-mix(in srgb, var(--danger) 7%, var(--surface));
}
</style>
