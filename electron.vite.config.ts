import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { ElementPlusResolver } from 'unplugin-vue-components/resolvers'
import components from 'unplugin-vue-components/vite'
import { createCalculatorPlugin } from './scripts/calculator-bundle.js'
import { createNoticesPlugin } from './scripts/notices.js'

// Packages under "dependencies" stay outside the bundle; the rest are built into it.
export default defineConfig({
  main: { plugins: [createNoticesPlugin()] },
  // A sandboxed preload script cannot be an ES module.
  preload: { build: { rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: {
    plugins: [
      vue(),
      createCalculatorPlugin(),
      createNoticesPlugin('notices.txt'),
      // Styles come from one sheet, so that the design tokens always load after them.
      components({
        dirs: [],
        dts: false,
        resolvers: [ElementPlusResolver({ importStyle: false })],
      }),
    ],
    build: {
      // The content security policy refuses fonts inlined as data: addresses.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { input: ['src/renderer/index.html', 'src/renderer/print.html'] },
    },
  },
})
