// The offscreen window's entry: draws one page for main to print, or converts a document.
import '../styles/foundation'
import '../styles/print.css'
import { createApp, effectScope, type Component } from 'vue'
import type { PrintOutput } from '#ipc/print'
import { serializeError } from '#core/base/messages'
import { invokeChannel } from '../base/bridge'
import { loadFonts } from '../charts/fonts'
import { PRINTING } from '../components/medium'
import { translateMessage, setLocale } from '../base/i18n'
import type { PagedDocument } from '../document/blocks'
import ReportPage from '../report/ReportPage.vue'
import { convertDocument, DOCUMENTS } from './documents'
import { PAGES } from './pages'

function reportFailure(error: unknown): void {
  void invokeChannel('print.failed', translateMessage(serializeError(error)))
}

async function renderPage(): Promise<PrintOutput> {
  const job = await invokeChannel('print.getJob')
  const { page, data, paper, conversion } = job
  await loadFonts(JSON.stringify(data))
  setLocale(job.language)
  if (page === 'patient-sheet' || page === 'figures') return mountPage(PAGES[page], data)
  const document = effectScope().run(() => DOCUMENTS[page](data as never)) as PagedDocument
  return conversion
    ? convertDocument(document, { paper, conversion })
    : mountPage(ReportPage, document)
}

async function mountPage(component: Component, data: unknown): Promise<PrintOutput> {
  const app = createApp(component, { data }).provide(PRINTING, true)
  app.config.errorHandler = reportFailure
  app.mount('#app')
  // A chart is busy until its fonts are loaded. It then draws, and paints in the next frame.
  do await new Promise(requestAnimationFrame)
  while (document.querySelector('[aria-busy="true"]'))
  await new Promise(requestAnimationFrame)
  await document.fonts.ready
  return {}
}

window.addEventListener('error', ({ error, message }) => reportFailure(error ?? message))
window.addEventListener('unhandledrejection', ({ reason }) => reportFailure(reason))
renderPage()
  .then((output) => invokeChannel('print.ready', output))
  .catch(reportFailure)
