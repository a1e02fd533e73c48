<script setup lang="ts">
import EmptyState from '../components/EmptyState.vue'
import PageLayout from '../components/PageLayout.vue'
import { t } from '../base/i18n'
</script>

<template>
  <PageLayout :title="t('shell.name')"><EmptyState :text="t('shell.notFound')" /></PageLayout>
</template>
