// The offscreen window that renders documents. It needs no display, main window or workspace.
import { app, type WebContents } from 'electron'
import { UserError } from '#core/base/messages'
import { print, type PrintJob, type PrintOutput } from '#ipc/print'
import { serveChannels } from '../window/serve'
import { ORIGIN } from '../window/electron-config'
import { createSandboxedWindow } from '../window/sandboxed-window'

const PRINT_TIMEOUT_SECONDS = 180

export function printPdf(job: PrintJob): Promise<Uint8Array> {
  return withRenderedPage(job, (_output, contents) =>
    contents.printToPDF({
      pageSize: job.paper,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  )
}

/** Calls `readPage` once the page is ready, and then destroys its window. */
export async function withRenderedPage<Result>(
  job: PrintJob,
  readPage: (output: Required<PrintOutput>, contents: WebContents) => Result | Promise<Result>,
): Promise<Result> {
  await app.whenReady()
  const window = createSandboxedWindow({
    show: false,
    webPreferences: { offscreen: true, backgroundThrottling: false },
  })
  try {
    const output = await renderPage(window.webContents, job)
    return await readPage(output as Required<PrintOutput>, window.webContents)
  } finally {
    window.destroy()
  }
}

function renderPage(contents: WebContents, job: PrintJob): Promise<PrintOutput> {
  const { promise, resolve, reject } = Promise.withResolvers<PrintOutput>()
  const onFailure = (cause: string): void =>
    reject(new UserError('shell.errors.printFailed', { cause }))
  const timer = setTimeout(
    () => reject(new UserError('shell.errors.printTimedOut', { seconds: PRINT_TIMEOUT_SECONDS })),
    PRINT_TIMEOUT_SECONDS * 1000,
  )
  serveChannels(
    contents,
    { print },
    { print: { getJob: () => job, ready: resolve, failed: onFailure } },
  )
  contents.on('render-process-gone', (_event, { reason }) => onFailure(reason))
  contents.loadURL(`${ORIGIN}/print.html`).catch(reject)
  return promise.finally(() => clearTimeout(timer))
}
