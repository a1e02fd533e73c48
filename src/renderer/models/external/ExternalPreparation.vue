<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Step } from '#core/prepare/spec'
import type { StepSelection } from '#core/previews/prepare'
import { t, translateMessage } from '../../base/i18n'
import CalloutBox from '../../components/CalloutBox.vue'
import SectionCard from '../../components/SectionCard.vue'
import { describeStep } from '../../prepare/describe-step'
import PreparationEditor from '../../prepare/PreparationEditor.vue'

defineProps<{ datasetId: number; selection: StepSelection }>()
const steps = defineModel<Step[]>({ required: true })

/** The steps in the open editor. They take effect when it closes. */
const editedSteps = shallowRef<Step[]>()
const isReady = ref(false)

function finishEditing(): void {
  steps.value = editedSteps.value ?? steps.value
  editedSteps.value = undefined
}
</script>

<template>
  <SectionCard
    :title="t('prepare.title')"
    :hint="t(selection.steps.length > 0 ? 'prepare.external.hint' : 'prepare.external.none')"
  >
    <template #actions>
      <el-button @click="editedSteps = steps">{{ t('prepare.external.edit') }}</el-button>
    </template>
    <ol v-if="steps.length > 0">
      <li v-for="(step, index) in steps" :key="index">{{ describeStep(step) }}</li>
    </ol>
    <CalloutBox
      tone="warning"
      :items="
        selection.skipped.map(({ step, error }) =>
          t('prepare.external.skipped', {
            step: describeStep(step),
            cause: translateMessage(error),
          }),
        )
      "
    />
    <el-dialog
      v-if="editedSteps"
      model-value
      :title="t('prepare.title')"
      width="96%"
      align-center
      append-to-body
      :show-close="false"
      :close-on-click-modal="false"
      :close-on-press-escape="false"
    >
      <div class="stack editor">
        <PreparationEditor
          :dataset-id
          :initial-steps="steps"
          @change="editedSteps = $event"
          @ready="isReady = $event"
        />
      </div>
      <template #footer>
        <el-button @click="editedSteps = undefined">{{ t('prepare.external.discard') }}</el-button>
        <el-button type="primary" :disabled="!isReady" @click="finishEditing">{{
          t('prepare.external.done')
        }}</el-button>
      </template>
    </el-dialog>
  </SectionCard>
</template>

<style scoped>
ol {
  margin: 0;
  padding-left: 22px;
}
.editor {
  height: calc(100vh - 180px);
}
</style>
