<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { StoredValidation } from '#core/workspace/library'
import { type Recalibration, RECALIBRATIONS } from '#core/model/requests'
import { invokeChannel } from '../../base/bridge'
import BusyButton from '../../components/BusyButton.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'

const { validation } = defineProps<{ validation: StoredValidation }>()
const router = useRouter()
const method = ref<Recalibration>('intercept')

async function recalibrate(): Promise<void> {
  const { modelId: id, datasetId, plan } = validation
  const childId = await invokeChannel('models.recalibrate', {
    id,
    datasetId,
    plan,
    method: method.value,
  })
  await router.push(`/models/${childId}`)
}
</script>

<template>
  <SectionCard :title="t('library.recalibration.title')" :hint="t('library.recalibration.hint')">
    <el-radio-group v-model="method" :aria-label="t('library.recalibration.title')">
      <el-radio v-for="choice in RECALIBRATIONS" :key="choice" :value="choice">
        {{ t(`library.recalibration.methods.${choice}`) }}
      </el-radio>
    </el-radio-group>
    <p class="muted">{{ t(`library.recalibration.advice.${method}`) }}</p>
    <div>
      <BusyButton type="primary" :action="recalibrate">
        {{ t('library.recalibration.action') }}
      </BusyButton>
    </div>
  </SectionCard>
</template>
