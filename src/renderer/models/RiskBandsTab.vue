<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { RiskBands } from '#core/metrics/risk-bands'
import type { LibraryModel } from '#core/workspace/library'
import { invokeChannel } from '../base/bridge'
import { t } from '../base/i18n'
import BusyButton from '../components/BusyButton.vue'
import { confirmAction } from '../components/dialogs'
import MessageList from '../components/MessageList.vue'
import { showSuccess } from '../components/notify'
import SectionCard from '../components/SectionCard.vue'
import { useLoaded } from '../components/use-loaded'
import BlockView from '../document/BlockView.vue'
import { createBandTable } from '../risk-bands/band-table'
import BandFields from '../risk-bands/BandFields.vue'
import { suggestRiskBands } from '../risk-bands/default-bands'

const { model } = defineProps<{ model: LibraryModel }>()
const emit = defineEmits<{ changed: [] }>()

const savedBands = computed(
  () => model.riskBands && { cutoffs: model.riskBands.cutoffs, advice: model.riskBands.advice },
)
const getInitialBands = (): RiskBands =>
  savedBands.value ?? suggestRiskBands(model.threshold ?? undefined)
const bands = shallowRef(getInitialBands())
watch(
  () => JSON.stringify(savedBands.value),
  () => (bands.value = getInitialBands()),
)
const isSaved = computed(() => JSON.stringify(bands.value) === JSON.stringify(savedBands.value))

const validation = useLoaded(
  () => bands.value.cutoffs,
  (cutoffs) => invokeChannel('models.measureRiskBands', { id: model.id, cutoffs }),
)
const table = computed(() =>
  createBandTable({ ...bands.value, advice: [], validation: validation.data }),
)

async function save(): Promise<void> {
  await invokeChannel('models.saveRiskBands', { id: model.id, bands: bands.value })
  emit('changed')
  showSuccess(t('riskBands.edit.saved'))
}

async function remove(): Promise<void> {
  const action = t('riskBands.edit.remove')
  if (!(await confirmAction({ title: action, text: t('riskBands.edit.removeText'), action })))
    return
  await invokeChannel('models.saveRiskBands', { id: model.id, bands: null })
  emit('changed')
}
</script>

<template>
  <div class="stack">
    <SectionCard
      :title="t('riskBands.title')"
      :hint="t(savedBands ? 'riskBands.edit.hint' : 'riskBands.edit.unsavedHint')"
    >
      <template #actions>
        <el-button v-if="savedBands" @click="remove">{{ t('riskBands.edit.remove') }}</el-button>
        <BusyButton type="primary" :disabled="isSaved" :action="save">
          {{ t('riskBands.edit.save') }}
        </BusyButton>
      </template>
      <BandFields v-model="bands" />
    </SectionCard>
    <MessageList v-if="validation.error" :messages="[validation.error]" kind="error" />
    <el-skeleton v-else-if="validation.loading" aria-busy="true" :rows="3" />
    <BlockView v-else :block="table" />
  </div>
</template>
