<script setup lang="ts">
import type { WizardStep } from '#core/study/steps'
import { formatNumber } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'

defineProps<{ current: WizardStep }>()
defineEmits<{ choose: [step: WizardStep] }>()

const { error, summary, study, checking, saveFailure, save } = useDraft()
</script>

<template>
  <p v-if="saveFailure" role="alert" class="faulty">
    {{ t('wizard.notSaved', { cause: translateMessage(saveFailure) }) }}
    <el-button link type="primary" @click="save">{{ t('wizard.saveAgain') }}</el-button>
  </p>
  <p
    v-else
    role="status"
    :aria-busy="checking"
    :class="error && study.outcome ? 'faulty' : 'muted'"
  >
    <template v-if="error">
      {{ translateMessage(error) }}
      <el-button
        v-if="error.step !== current"
        link
        type="primary"
        @click="$emit('choose', error.step)"
      >
        {{ t('wizard.goTo', { step: t(`wizard.steps.${error.step}`) }) }}
      </el-button>
    </template>
    <template v-else-if="summary">
      {{
        t('wizard.status', {
          rows: formatNumber(summary.rows),
          patients: formatNumber(summary.patients),
          predictors: formatNumber(summary.predictorCount),
        })
      }}
    </template>
    <template v-else>{{ t('wizard.checking') }}</template>
  </p>
</template>

<style scoped>
p {
  flex: 1;
}
.faulty {
  color: var(--danger);
}
.el-button {
  vertical-align: baseline;
}
</style>
