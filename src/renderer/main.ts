import './styles/foundation'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { showFailure } from './components/notify'
import AppShell from './shell/AppShell.vue'
import { usePreferences } from './shell/preferences'
import { router } from './shell/router'

const app = createApp(AppShell).use(createPinia()).use(router)
app.config.errorHandler = showFailure
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  showFailure(event.reason)
})
// Not a top-level await, which would deadlock with the lazy routes that import from this chunk.
void Promise.all([usePreferences().load(), router.isReady()]).then(() => {
  app.mount('#app')
  // The charts take long to load, so results would otherwise be slow to open the first time.
  requestIdleCallback(() => void import('./run/RunPage.vue'))
})
