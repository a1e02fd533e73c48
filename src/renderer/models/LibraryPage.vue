<script setup lang="ts">
import { useRouter } from 'vue-router'
import { invokeChannel } from '../base/bridge'
import DropZone from '../components/DropZone.vue'
import EmptyState from '../components/EmptyState.vue'
import LoadedView from '../components/LoadedView.vue'
import PageLayout from '../components/PageLayout.vue'
import SectionCard from '../components/SectionCard.vue'
import { useLoadedOnce } from '../components/use-loaded'
import { t } from '../base/i18n'
import { openFile } from '../data/open-file'
import ModelList from './ModelList.vue'

const router = useRouter()
const models = useLoadedOnce(() => invokeChannel('models.list'))
</script>

<template>
  <PageLayout :title="t('library.title')" :subtitle="t('library.subtitle')">
    <SectionCard>
      <LoadedView :state="models">
        <template #default="{ data }"><ModelList :models="data" section="models" /></template>
        <template #empty>
          <EmptyState :title="t('library.empty.title')" :text="t('library.empty.text')" />
        </template>
      </LoadedView>
    </SectionCard>
    <DropZone
      kind="model"
      :title="t('library.import.title')"
      :hint="t('library.import.hint')"
      @file="openFile(router, 'model', $event)"
    />
  </PageLayout>
</template>
