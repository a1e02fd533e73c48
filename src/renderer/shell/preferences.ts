import { defineStore } from 'pinia'
import { computed, ref, watchEffect } from 'vue'
import type { Preferences, Theme } from '#ipc/app'
import { invokeChannel, onEvent } from '../base/bridge'
import { setLocale } from '../base/i18n'

/** Main owns the preferences, because the native menu and dialogs follow them too. */
export const usePreferences = defineStore('preferences', () => {
  const theme = ref<Theme>('system')
  const darkScheme = matchMedia('(prefers-color-scheme: dark)')
  const systemIsDark = ref(darkScheme.matches)
  const dark = computed(() =>
    theme.value === 'system' ? systemIsDark.value : theme.value === 'dark',
  )

  function apply(preferences: Preferences): void {
    theme.value = preferences.theme
    setLocale(preferences.language)
  }

  async function load(): Promise<void> {
    apply(await invokeChannel('app.getPreferences'))
  }

  darkScheme.addEventListener('change', ({ matches }) => (systemIsDark.value = matches))
  watchEffect(() => document.documentElement.classList.toggle('dark', dark.value))
  onEvent('app.preferencesChanged', apply)
  return { theme, dark, load }
})
