<script setup lang="ts">
import type { Message } from '#core/base/messages'
import { translateMessage } from '../base/i18n'
import CalloutBox from './CalloutBox.vue'

const { kind = 'info' } = defineProps<{
  messages: readonly Message[]
  kind?: 'info' | 'success' | 'warning' | 'error'
}>()
</script>

<template>
  <CalloutBox :items="messages.map(translateMessage)" :tone="kind" />
</template>
