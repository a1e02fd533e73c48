<script setup lang="ts">
import { CircleCheck, CircleClose, InfoFilled, Warning } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { t } from '../base/i18n'
import { usePrinting } from './medium'

const ICONS = { info: InfoFilled, success: CircleCheck, warning: Warning, error: CircleClose }
const MAX_COLLAPSED_ITEMS = 6

const { items } = defineProps<{ items: readonly string[]; tone: keyof typeof ICONS }>()

const expanded = ref(usePrinting())
const visibleItems = computed(() => (expanded.value ? items : items.slice(0, MAX_COLLAPSED_ITEMS)))
</script>

<template>
  <div
    v-if="items.length > 0"
    class="messages"
    :style="{ '--tone': `var(--el-color-${tone})` }"
    :role="tone === 'error' ? 'alert' : undefined"
  >
    <ul>
      <li v-for="(item, index) in visibleItems" :key="index">
        <el-icon aria-hidden="true"><component :is="ICONS[tone]" /></el-icon>
        <p>{{ item }}</p>
      </li>
    </ul>
    <el-button
      v-if="visibleItems.length < items.length"
      link
      type="primary"
      @click="expanded = true"
    >
      {{ t('shell.showAll', { count: items.length }) }}
    </el-button>
  </div>
</template>

<style scoped>
.messages {
  padding: 7px 12px;
  border: 1px solid color-mix(in srgb, var(--tone) 25%, var(--surface));
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 7%, var(--surface));
}
ul {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
}
li {
  display: flex;
  gap: 8px;
  break-inside: avoid;
}
li .el-icon {
  flex: none;
  height: 1lh;
  color: var(--tone);
  font-size: 14px;
  line-height: 20px;
}
.el-button {
  margin: 4px 0 0 19px;
}
</style>
