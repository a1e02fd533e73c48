<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { formatQuotedList } from '#core/base/messages'
import { t } from '../../base/i18n'
import { useDraft } from '../../draft/draft'
import { listCandidateGroups, withGroupPreprocess } from '../preprocess/candidate-groups'
import SentenceList from './SentenceList.vue'
import { describePreprocessSettings } from './sentences'

const { study, patch } = useDraft()
const groups = computed(() => listCandidateGroups(study.value))
</script>

<template>
  <div v-for="group in groups" :key="group.names[0]" class="stack group">
    <div class="row">
      <h3>
        {{
          t('wizard.review.candidateSettings', { names: formatQuotedList(group.names, Infinity) })
        }}
      </h3>
      <el-button link type="primary" @click="patch(withGroupPreprocess(study, group, undefined))">
        {{ t('wizard.preprocess.useStudySettings') }}
      </el-button>
      <RouterLink
        :to="{ query: { step: 'preprocess', candidate: group.names[0] } }"
        replace
        :aria-label="t('wizard.review.changeNamed', { title: group.names[0] })"
      >
        {{ t('wizard.review.change') }}
      </RouterLink>
    </div>
    <SentenceList :sentences="describePreprocessSettings(group)" />
  </div>
</template>

<style scoped>
.group {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
h3 {
  flex: 1;
}
</style>
