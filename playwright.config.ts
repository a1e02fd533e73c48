import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  outputDir: 'test-results/e2e',
  // A test waits for frames and polls, so one worker per core would leave two cores partly idle.
  workers: 3,
  fullyParallel: true,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  // These long tours of the window would take CI past 15 minutes.
  grepInvert: process.env.CI ? /@extended/ : undefined,
  reporter: 'list',
})
