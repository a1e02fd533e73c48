<script setup lang="ts">
import type { LibraryModel } from '#core/workspace/library'
import FactList from '../../components/FactList.vue'
import SectionCard from '../../components/SectionCard.vue'
import { t } from '../../base/i18n'
import { listModelFacts } from './facts'

defineProps<{ model: LibraryModel }>()
</script>

<template>
  <SectionCard :title="t('library.card.about')">
    <FactList :facts="listModelFacts(model)" />
    <p class="muted">{{ t('scoring.disclaimer') }}</p>
  </SectionCard>
</template>
