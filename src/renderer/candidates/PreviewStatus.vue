<script setup lang="ts">
import { Loading } from '@element-plus/icons-vue'
import MessageList from '../components/MessageList.vue'
import { t } from '../base/i18n'
import type { PreviewState } from './use-preview'

defineProps<{ state: PreviewState<unknown>; loadingText: string; cancelledText?: string }>()
</script>

<template>
  <div v-if="state.isLoading" class="row" role="status" aria-busy="true">
    <el-icon class="is-loading" aria-hidden="true"><Loading /></el-icon>
    <span class="muted">{{ loadingText }}</span>
    <el-button size="small" @click="state.cancel">{{ t('shell.cancel') }}</el-button>
  </div>
  <MessageList v-else-if="state.error" :messages="[state.error]" kind="error" />
  <div v-else-if="state.data === undefined" class="row" role="status">
    <span class="muted">{{ cancelledText ?? t('candidates.preview.cancelled') }}</span>
    <el-button size="small" @click="state.start">{{ t('candidates.preview.restart') }}</el-button>
  </div>
</template>
