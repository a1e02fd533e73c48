import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type TestInfo } from '@playwright/test'
import { App } from './app'

export { expect }

interface Fixtures {
  /** On an empty workspace. Tests share the process, so record ids need not start at 1. */
  app: App
  /** For a test that needs its own process, workspace or launch options. */
  unlaunchedApp: App
}

const createApp = () => new App(mkdtempSync(join(tmpdir(), 'auscult-')))
const isOpen = (app: App) => app.page?.isClosed() === false

async function disposeApp(app: App): Promise<void> {
  if (isOpen(app)) await app.quit()
  rmSync(app.directory, { recursive: true, force: true, maxRetries: 3 })
}

async function captureFailure(app: App, info: TestInfo): Promise<void> {
  if (isOpen(app) && info.status !== info.expectedStatus)
    await app.page.screenshot({ path: info.outputPath('failure.png') })
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's dependencies from the pattern. */
export const test = base.extend<Fixtures, { sharedApp: App }>({
  // Playwright replaces the worker after a failure, so a failed test affects no other.
  sharedApp: [
    async ({}, use) => {
      const app = createApp()
      await use(app)
      await disposeApp(app)
    },
    { scope: 'worker' },
  ],
  app: async ({ sharedApp: app }, use, info) => {
    if (app.page && !isOpen(app)) await app.launch()
    await (app.page ? app.reset() : app.launch())
    await use(app)
    await captureFailure(app, info)
    expect(app.errors, 'errors in the window').toEqual([])
  },
  unlaunchedApp: async ({}, use, info) => {
    const app = createApp()
    await use(app)
    await captureFailure(app, info)
    await disposeApp(app)
    expect(app.errors, 'errors in the window').toEqual([])
  },
})
