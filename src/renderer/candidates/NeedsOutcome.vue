<script setup lang="ts">
import EmptyState from '../components/EmptyState.vue'
import { t } from '../base/i18n'
import { useDraft } from '../draft/draft'

const { shape, checking } = useDraft()
</script>

<template>
  <div v-if="shape" class="stack"><slot /></div>
  <EmptyState v-else :text="t(checking ? 'shell.loading' : 'candidates.notReady')" />
</template>
