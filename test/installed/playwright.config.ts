import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig(base, {
  testDir: '.',
  outputDir: '../../test-results/installed',
  workers: 1,
  timeout: 600_000,
})
