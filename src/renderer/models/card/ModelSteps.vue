<script setup lang="ts">
import { formatQuotedList } from '#core/base/messages'
import { listInputs } from '#core/model/inputs'
import type { ModelCard } from '#core/model/model'
import { t } from '../../base/i18n'
import SectionCard from '../../components/SectionCard.vue'
import { describeStep } from '../../prepare/describe-step'

defineProps<{ model: ModelCard }>()
</script>

<template>
  <SectionCard
    v-if="model.preparation?.scoringSteps.length"
    :title="t('prepare.model.title')"
    :hint="
      t('prepare.model.hint', {
        names: formatQuotedList(
          listInputs(model).map(({ name }) => name),
          30,
        ),
      })
    "
  >
    <p v-for="(step, index) in model.preparation.scoringSteps" :key="index">
      {{ describeStep(step) }}
    </p>
  </SectionCard>
</template>
