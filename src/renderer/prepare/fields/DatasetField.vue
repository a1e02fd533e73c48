<script setup lang="ts">
import { computed, watch } from 'vue'
import type { FileStep } from '#core/prepare/spec'
import { invokeChannel } from '../../base/bridge'
import { t } from '../../base/i18n'
import BusyButton from '../../components/BusyButton.vue'
import ChoiceField from '../../components/ChoiceField.vue'
import { useLoadedOnce } from '../../components/use-loaded'

/** `ownId` is the dataset that is not offered. */
const { hash = undefined, ownId } = defineProps<{ hash?: string; ownId: number }>()
/** `found` gives the id of the dataset that has `hash`. */
const emit = defineEmits<{
  choose: [file: Pick<FileStep, 'data' | 'import' | 'hash'>]
  found: [id: number | undefined]
}>()

const datasets = useLoadedOnce(() => invokeChannel('datasets.list'))
const others = computed(() => datasets.data?.filter(({ id }) => id !== ownId) ?? [])
const chosenId = computed(() => datasets.data?.find((dataset) => dataset.hash === hash)?.id)
watch(chosenId, (id) => emit('found', id))

async function chooseDataset(id: unknown): Promise<void> {
  if (typeof id !== 'number') return
  const dataset = await invokeChannel('datasets.open', id)
  const { fileName, options } = dataset.origin
  emit('choose', { data: fileName ?? dataset.name, import: options, hash: dataset.hash })
}

async function importFile(): Promise<void> {
  const file = await invokeChannel('app.chooseFile', 'table')
  if (!file) return
  const id = await invokeChannel('datasets.import', { source: { token: file.token } })
  await datasets.reload()
  await chooseDataset(id)
}
</script>

<template>
  <div class="dataset">
    <ChoiceField
      :label="t('prepare.fields.dataset')"
      :choices="others.map(({ id, name }) => ({ value: id, label: name }))"
      :model-value="chosenId"
      @update:model-value="chooseDataset"
    />
    <BusyButton :action="importFile">{{ t('shell.chooseFile') }}</BusyButton>
  </div>
  <p v-if="!hash" class="muted">{{ t('prepare.fields.datasetHint') }}</p>
</template>

<style scoped>
.dataset {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
}
</style>
