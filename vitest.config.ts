import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

/** It measures the memory of its process, so it must not share one with other test files. */
const MEMORY_TEST = 'test/unit/jobs/memory.test.ts'

export default defineConfig({
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/unit/**/*.test.ts'],
          exclude: [MEMORY_TEST],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: [MEMORY_TEST] } },
      {
        extends: true,
        plugins: [vue()],
        test: { name: 'component', include: ['test/component/*.test.ts'], isolate: false },
      },
    ],
  },
})
