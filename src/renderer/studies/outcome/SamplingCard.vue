<script setup lang="ts">
import { computed } from 'vue'
import { UNANSWERED } from '#core/study/draft-edits'
import LabelledField from '../../components/LabelledField.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'
import { toPercent, toProportion } from '../../base/percent'

const { study, summary, patch } = useDraft()

const isCaseControl = computed({
  get: () => study.value.prevalence !== undefined,
  set: (isSelected) => patch({ prevalence: isSelected ? UNANSWERED : undefined }),
})
const hasManyClasses = computed(() => (summary.value?.classes.length ?? 2) > 2)
const hasCensoring = computed(() => (summary.value?.flow.censored ?? 0) > 0)
</script>

<template>
  <SectionCard :title="t('wizard.sampling.title')" :hint="t('wizard.sampling.question')">
    <el-radio-group
      v-model="isCaseControl"
      class="listed"
      :aria-label="t('wizard.sampling.question')"
    >
      <el-radio :value="false">{{ t('wizard.sampling.cohort') }}</el-radio>
      <el-radio :value="true" :disabled="hasManyClasses || hasCensoring">{{
        t('wizard.sampling.caseControl')
      }}</el-radio>
    </el-radio-group>
    <p v-if="hasManyClasses" class="muted">{{ t('wizard.sampling.needsEvent') }}</p>
    <p v-if="hasCensoring" class="muted">{{ t('censoring.needsCohort') }}</p>
    <LabelledField
      v-if="isCaseControl"
      v-slot="{ id }"
      :label="t('wizard.sampling.prevalence')"
      :hint="t('wizard.sampling.prevalenceHint')"
    >
      <el-input-number
        :model-value="study.prevalence ? toPercent(study.prevalence) : null"
        :controls="false"
        align="left"
        :id="id"
        @update:model-value="
          (percent?: number) => patch({ prevalence: toProportion(percent ?? UNANSWERED) })
        "
      />
    </LabelledField>
  </SectionCard>
</template>
