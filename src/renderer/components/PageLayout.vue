<script setup lang="ts">
import { ArrowLeft } from '@element-plus/icons-vue'
import { onMounted, useTemplateRef } from 'vue'
import { type RouteLocationRaw, RouterLink } from 'vue-router'
import { t } from '../base/i18n'

defineProps<{ title: string; subtitle?: string; back?: RouteLocationRaw }>()

// Move keyboard and screen reader focus to the new page's heading.
const heading = useTemplateRef('heading')
onMounted(() => heading.value?.focus())
</script>

<template>
  <div class="page">
    <header>
      <RouterLink v-if="back" :to="back" class="back" :aria-label="t('shell.back')">
        <el-icon :size="16"><ArrowLeft /></el-icon>
      </RouterLink>
      <div class="titles">
        <h1 ref="heading" tabindex="-1">{{ title }}</h1>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </div>
      <div class="row"><slot name="actions" /></div>
    </header>
    <!-- Focusable, so that the keyboard can scroll a page that holds only text. -->
    <div class="body stack" tabindex="0" role="region" :aria-label="title"><slot /></div>
    <footer v-if="$slots.footer" class="row"><slot name="footer" /></footer>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100%;
}
header,
footer {
  padding: 8px 20px;
  background: var(--surface);
}
header {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 52px;
  border-bottom: 1px solid var(--line);
}
footer {
  justify-content: flex-end;
  border-top: 1px solid var(--line);
}
.titles {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 12px;
}
h1 {
  outline: none;
}
.back {
  display: flex;
  margin-left: -6px;
  padding: 6px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
.back:hover {
  background: var(--fill);
}
.body {
  flex: 1;
  min-height: 0;
  padding: 16px 20px;
  overflow: auto;
  outline-offset: -2px;
}
.body > :deep(*) {
  flex-shrink: 0;
}
</style>
