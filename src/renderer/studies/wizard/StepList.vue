<script setup lang="ts">
import { Brush } from '@element-plus/icons-vue'
import type { WizardStep } from '#core/study/steps'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'

defineProps<{ steps: WizardStep[]; current: WizardStep }>()
defineEmits<{ choose: [step: WizardStep]; prepare: [] }>()

const { error, study } = useDraft()
</script>

<template>
  <nav :aria-label="t('wizard.stepList')">
    <button type="button" @click="$emit('prepare')">
      <el-icon class="mark" aria-hidden="true"><Brush /></el-icon>
      {{
        study.prepare?.length
          ? t('prepare.withCount', { count: study.prepare.length })
          : t('prepare.title')
      }}
    </button>
    <button
      v-for="(step, index) in steps"
      :key="step"
      type="button"
      :aria-current="step === current ? 'step' : undefined"
      @click="$emit('choose', step)"
    >
      <span
        v-if="study.outcome && error?.step === step"
        class="mark faulty"
        role="img"
        :aria-label="t('wizard.needsAttention')"
        v-text="'!'"
      />
      <span v-else class="mark" aria-hidden="true">{{ index + 1 }}</span>
      {{ t(`wizard.steps.${step}`) }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  position: sticky;
  top: -16px;
  z-index: 5;
  display: flex;
  flex-wrap: wrap;
  margin: -16px -20px 0;
  padding: 0 10px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
button {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 9px 14px 7px 10px;
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--text-muted);
  font-size: inherit;
  outline-offset: -2px;
  cursor: pointer;
}
button:hover {
  color: var(--text);
}
button[aria-current] {
  border-bottom-color: var(--accent);
  color: var(--text);
}
.mark {
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--fill);
  font-size: 12px;
  line-height: 20px;
}
[aria-current] .mark {
  background: var(--accent);
  color: var(--surface);
}
button .mark.faulty {
  background: var(--danger);
  color: var(--surface);
}
</style>
