<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { invokeChannel } from '../../base/bridge'
import LoadedView from '../../components/LoadedView.vue'
import PageLayout from '../../components/PageLayout.vue'
import { useLoaded } from '../../components/use-loaded'
import { t } from '../../base/i18n'
import WizardFrame from './WizardFrame.vue'

const { studyId } = defineProps<{ studyId: number }>()

const opened = useLoaded(
  () => studyId,
  async (id) => {
    const stored = await invokeChannel('studies.get', id)
    return {
      stored,
      tableSchema: await invokeChannel('studies.getTableSchema', {
        datasetId: stored.datasetId,
        prepare: stored.study.prepare,
      }),
    }
  },
)

const router = useRouter()
// A preparation step that fails can only be corrected on its own screen.
watch(
  () => opened.error?.values.stepNumber,
  (stepNumber) => stepNumber && router.replace(`/studies/${studyId}/prepare`),
)
</script>

<template>
  <WizardFrame v-if="opened.data" :key="opened.data.stored.id" v-bind="opened.data" />
  <PageLayout v-else :title="t('wizard.study')" back="/studies">
    <LoadedView :state="opened" />
  </PageLayout>
</template>
