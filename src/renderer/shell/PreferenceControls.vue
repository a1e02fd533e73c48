<script setup lang="ts">
import type { Theme } from '#ipc/app'
import { type Language, LANGUAGES } from '#locales/codes'
import { invokeChannel } from '../base/bridge'
import { getLanguage, t } from '../base/i18n'
import { usePreferences } from './preferences'

const THEMES: Theme[] = ['system', 'light', 'dark']
const preferences = usePreferences()
</script>

<template>
  <el-select
    :model-value="getLanguage()"
    :options="LANGUAGES.map((value) => ({ value, label: t(`shell.languages.${value}`) }))"
    :aria-label="t('shell.language')"
    size="small"
    @change="(chosen: Language) => invokeChannel('app.setLanguage', chosen)"
  />
  <el-select
    :model-value="preferences.theme"
    :options="THEMES.map((value) => ({ value, label: t(`shell.themes.${value}`) }))"
    :aria-label="t('shell.theme')"
    size="small"
    @change="(chosen: Theme) => invokeChannel('app.setTheme', chosen)"
  />
</template>
