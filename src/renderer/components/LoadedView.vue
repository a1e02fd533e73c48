<script setup lang="ts" generic="Data">
import { Loading } from '@element-plus/icons-vue'
import { computed } from 'vue'
import { t } from '../base/i18n'
import EmptyState from './EmptyState.vue'
import MessageList from './MessageList.vue'
import type { AsyncState } from './use-loaded'

const { state, emptyText } = defineProps<{ state: AsyncState<Data>; emptyText?: string }>()
defineSlots<{ default(props: { data: NonNullable<Data> }): unknown; empty?(): unknown }>()

const isEmpty = computed(() => Array.isArray(state.data) && state.data.length === 0)
</script>

<template>
  <div class="stack loaded" :aria-busy="state.loading">
    <template v-if="state.error">
      <MessageList :messages="[state.error]" kind="error" />
      <div>
        <el-button @click="state.reload">{{ t('shell.retry') }}</el-button>
      </div>
    </template>
    <p v-else-if="state.loading && state.data === undefined" class="waiting muted" role="status">
      <el-icon class="is-loading" aria-hidden="true"><Loading /></el-icon>{{ t('shell.loading') }}
    </p>
    <slot
      v-else-if="state.data !== undefined && state.data !== null && !isEmpty"
      :data="state.data"
    />
    <slot v-else name="empty"><EmptyState :text="emptyText ?? t('shell.empty')" /></slot>
  </div>
</template>

<style scoped>
.loaded {
  min-width: 0;
}
/* The delay spares a quick answer any flicker. */
.loaded[aria-busy='true'] {
  opacity: 0.7;
  transition: opacity 0.1s 0.2s;
}
.waiting {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  padding: 40px;
}
</style>
