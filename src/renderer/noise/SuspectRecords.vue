<script setup lang="ts">
import { invokeChannel } from '../base/bridge'
import DataTable from '../components/DataTable.vue'
import LoadedView from '../components/LoadedView.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoaded } from '../components/use-loaded'
import { t } from '../base/i18n'
import { createRecordColumns } from './record-columns'

const { runId, candidate } = defineProps<{ runId: number; candidate: string; classes: string[] }>()

const suspects = useLoaded(
  () => ({ runId, candidate }),
  (request) => invokeChannel('noise.findSuspectRecords', request),
)
</script>

<template>
  <SectionCard :title="t('noise.records.title')" :hint="t('noise.records.hint')">
    <LoadedView v-slot="{ data }" :state="suspects">
      <DataTable
        :name="t('noise.records.title')"
        :columns="createRecordColumns(classes, data.identifierColumn)"
        :rows="data.records"
        :sort-by="{ key: 'rank', descending: false }"
        :page-size="10"
        :empty-text="t('noise.records.none')"
      >
        <template #identifier="{ row }"
          ><span class="identifier">{{ row.identifier }}</span></template
        >
      </DataTable>
      <p v-if="data.records.length > 0" class="muted">{{ t('noise.records.caution') }}</p>
    </LoadedView>
  </SectionCard>
</template>

<style scoped>
.identifier {
  white-space: nowrap;
}
</style>
