import { defineConfig } from '@playwright/test'
import tests from '../../../playwright.config'

export default defineConfig(tests, {
  testDir: '.',
  outputDir: '../../../test-results/bench',
  workers: 1,
  timeout: 900_000,
})
