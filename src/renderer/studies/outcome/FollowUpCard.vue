<script setup lang="ts">
import { createMessage } from '#core/base/messages'
import MessageList from '../../components/MessageList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'

const { study, patch } = useDraft()

function setFollowUpComplete(followUpComplete: unknown): void {
  patch({ design: { ...study.value.design, followUpComplete: followUpComplete === true } })
}
</script>

<template>
  <SectionCard :title="t('wizard.followUp.title')" :hint="t('wizard.followUp.question')">
    <el-radio-group
      :model-value="study.design?.followUpComplete"
      :aria-label="t('wizard.followUp.question')"
      @update:model-value="setFollowUpComplete"
    >
      <el-radio :value="true">{{ t('wizard.followUp.yes') }}</el-radio>
      <el-radio :value="false">{{ t('wizard.followUp.no') }}</el-radio>
    </el-radio-group>
    <MessageList
      v-if="study.design?.followUpComplete === false"
      :messages="[createMessage('wizard.followUp.warning')]"
      kind="warning"
    />
  </SectionCard>
</template>

<style scoped>
.el-radio {
  height: 20px;
}
</style>
