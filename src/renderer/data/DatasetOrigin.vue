<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { ImportOptions } from '#core/import/options'
import type { DatasetDetails } from '#ipc/datasets'
import MessageList from '../components/MessageList.vue'
import SectionCard from '../components/SectionCard.vue'
import { formatDate } from '../base/format'
import { t } from '../base/i18n'
import { diffImportOptions } from './changed-options'
import ImportNotes from './ImportNotes.vue'
import { openImport } from './pending-import'
import { getEncodingName, getSeparatorName } from './setting-names'
import type { CellAddress } from './use-shown-cell'

const { dataset } = defineProps<{ dataset: DatasetDetails }>()
defineEmits<{ show: [address: CellAddress] }>()
const router = useRouter()

const facts = computed(() => {
  const { format, sheet, encoding, separator, headerRow, headerRows } = dataset.origin.settings
  return [
    [t('data.notes.file'), dataset.origin.fileName ?? t('data.paste.name')],
    [t('data.list.imported'), formatDate(dataset.createdAt)],
    [t('data.preview.sheet'), sheet],
    [t('data.preview.encoding'), encoding && getEncodingName(encoding)],
    [t('data.preview.separator'), separator && getSeparatorName(separator)],
    [t('data.preview.headerRow'), format ? undefined : headerRow],
    [t('data.preview.headerRows'), format ? undefined : headerRows],
  ].filter(([, value]) => value !== undefined)
})

function reimportDataset(patch: ImportOptions): Promise<void> {
  const { fileName, options } = dataset.origin
  return openImport(router, {
    name: fileName ?? dataset.name,
    source: { datasetId: dataset.id },
    options: diffImportOptions(options, patch),
  })
}
</script>

<template>
  <SectionCard
    :title="t('data.notes.title')"
    :hint="t(dataset.origin.fileName ? 'data.notes.againHint' : 'data.errors.pasted')"
  >
    <template v-if="dataset.origin.fileName" #actions>
      <el-button @click="reimportDataset({})">{{ t('data.notes.again') }}</el-button>
    </template>
    <dl>
      <div v-for="[label, value] in facts" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <MessageList :messages="dataset.origin.questions" kind="warning" />
    <ImportNotes
      :notes="dataset.origin.notes"
      :reversible="dataset.origin.fileName !== null"
      @reverse="reimportDataset"
      @show="$emit('show', $event)"
    />
  </SectionCard>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 32px;
  margin: 0;
}
dt {
  font-size: 12px;
}
dd {
  margin: 0;
}
</style>
