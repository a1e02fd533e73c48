<script setup lang="ts">
import { Box, DataAnalysis, Grid, Lock, Reading, User } from '@element-plus/icons-vue'
import { computed, ref } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import logo from '../../../resources/icons/icon.svg'
import { onEvent } from '../base/bridge'
import GlossaryDrawer from '../components/glossary/GlossaryDrawer.vue'
import { t } from '../base/i18n'
import PreferenceControls from './PreferenceControls.vue'

const ICONS = { data: Grid, studies: DataAnalysis, models: Box, score: User }

const route = useRoute()
const current = computed(() => route.meta.section ?? route.path.split('/')[1])
const isGlossaryOpen = ref(false)
onEvent('app.glossaryChosen', () => (isGlossaryOpen.value = true))
</script>

<template>
  <aside class="sidebar">
    <div class="brand"><img :src="logo" alt="" />{{ t('shell.name') }}</div>
    <nav :aria-label="t('shell.navigation')">
      <RouterLink
        v-for="(icon, section) in ICONS"
        :key="section"
        :to="`/${section}`"
        :aria-current="section === current ? 'page' : undefined"
      >
        <el-icon :size="16" aria-hidden="true"><component :is="icon" /></el-icon>
        {{ t(`shell.sections.${section}`) }}
      </RouterLink>
    </nav>
    <el-button size="small" :icon="Reading" @click="isGlossaryOpen = true">{{
      t('glossary.title')
    }}</el-button>
    <GlossaryDrawer v-model="isGlossaryOpen" append-to-body />
    <PreferenceControls />
    <p class="offline">
      <el-icon aria-hidden="true"><Lock /></el-icon>{{ t('shell.offline') }}
    </p>
  </aside>
</template>

<style scoped>
.sidebar {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 0 8px 10px;
  border-right: 1px solid var(--line);
  background: var(--surface);
  user-select: none;
}
.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  height: 52px;
  padding: 0 8px;
  font-size: 16px;
  font-weight: 600;
}
.brand img {
  width: 24px;
}
nav {
  flex: 1;
}
nav a {
  display: flex;
  align-items: center;
  gap: 11px;
  height: 34px;
  margin-bottom: 2px;
  padding: 0 12px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-size: 14px;
  text-decoration: none;
}
nav a:hover {
  background: var(--fill);
}
nav a[aria-current] {
  background: var(--accent-fill);
  color: var(--accent);
  font-weight: 600;
}
.offline {
  display: flex;
  align-items: center;
  gap: 4px;
  color: var(--text-muted);
  font-size: 11px;
}
</style>
