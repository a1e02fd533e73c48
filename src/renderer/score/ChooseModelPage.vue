<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { invokeChannel } from '../base/bridge'
import EmptyState from '../components/EmptyState.vue'
import LoadedView from '../components/LoadedView.vue'
import PageLayout from '../components/PageLayout.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoadedOnce } from '../components/use-loaded'
import { t } from '../base/i18n'
import ModelList from '../models/ModelList.vue'
import ScoringLog from './ScoringLog.vue'

const models = useLoadedOnce(() => invokeChannel('models.list'))
</script>

<template>
  <PageLayout :title="t('scoring.title')" :subtitle="t('scoring.subtitle')">
    <SectionCard :title="t('scoring.chooseModel')">
      <LoadedView :state="models">
        <template #default="{ data }"><ModelList :models="data" section="score" /></template>
        <template #empty>
          <EmptyState :title="t('library.empty.title')" :text="t('library.empty.text')">
            <RouterLink to="/models">{{ t('library.import.title') }}</RouterLink>
          </EmptyState>
        </template>
      </LoadedView>
    </SectionCard>
    <ScoringLog />
  </PageLayout>
</template>
