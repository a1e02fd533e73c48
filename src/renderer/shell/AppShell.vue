<script setup lang="ts">
import en from 'element-plus/es/locale/lang/en'
import zh from 'element-plus/es/locale/lang/zh-cn'
import { provide, toRef } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { onEvent } from '../base/bridge'
import { DARK } from '../components/medium'
import { getLanguage } from '../base/i18n'
import AppSidebar from './AppSidebar.vue'
import FileDrop from './FileDrop.vue'
import { chooseAndOpen } from '../data/open-file'
import { watchOpenedModels } from './opened-models'
import { usePreferences } from './preferences'
import { watchWorkspace } from './workspace-notices'

watchWorkspace()
provide(DARK, toRef(usePreferences(), 'dark'))
const router = useRouter()
onEvent('app.sectionChosen', (section) => router.push(`/${section}`))
onEvent('app.openChosen', (kind) => chooseAndOpen(router, kind))
watchOpenedModels()
</script>

<template>
  <el-config-provider :locale="{ en, zh }[getLanguage()]">
    <div class="shell">
      <AppSidebar />
      <main><RouterView /></main>
      <FileDrop />
    </div>
  </el-config-provider>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) / 180px minmax(0, 1fr);
  height: 100vh;
  background: var(--page);
}
</style>
