<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_EXTERNAL_COHORTS, type ExternalCohortSpec } from '#core/spec/external'
import { t } from '../base/i18n'
import SectionCard from '../components/SectionCard.vue'
import { useDraft } from '../draft/draft'
import DatasetField from '../prepare/fields/DatasetField.vue'
import ExternalCohortFields from './ExternalCohortFields.vue'

const { study, datasetId, patch } = useDraft()
const cohorts = computed(() => study.value.external ?? [])
const isAdding = ref(false)

function setCohorts(external: ExternalCohortSpec[]): void {
  isAdding.value = false
  patch({ external: external.length > 0 ? external : undefined })
}
</script>

<template>
  <SectionCard :title="t('external.wizard.title')" :hint="t('external.wizard.hint')">
    <template #actions>
      <el-button v-if="isAdding" @click="isAdding = false">{{ t('shell.cancel') }}</el-button>
      <el-button v-else :disabled="cohorts.length >= MAX_EXTERNAL_COHORTS" @click="isAdding = true">
        {{ t('external.wizard.add') }}
      </el-button>
    </template>
    <ExternalCohortFields
      v-for="(cohort, index) in cohorts"
      :key="`${index} ${cohort.hash}`"
      :cohort
      @change="setCohorts(cohorts.with(index, $event))"
      @remove="setCohorts(cohorts.toSpliced(index, 1))"
    />
    <div v-if="isAdding" class="choice">
      <DatasetField :own-id="datasetId" @choose="setCohorts([...cohorts, $event])" />
    </div>
  </SectionCard>
</template>

<style scoped>
.choice {
  max-width: 520px;
}
</style>
