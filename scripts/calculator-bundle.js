// Vite plugin that builds the stand-alone calculator's script and style sheet beside the renderer's.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'vite'

const SOURCE_DIRECTORY = 'src/renderer/calculator'
const LICENCES_FILE = 'licences.json'
const LOCALE_INDEX = /\/src\/locales\/(\w+)\/index\.ts$/

/** Replaces each locale with the subset of its messages that an export embeds in the page. */
const embeddedLocalesPlugin = {
  name: 'embedded-locales',
  /** @param {string} id */
  load(id) {
    const language = LOCALE_INDEX.exec(id)?.[1]
    return (
      language &&
      `export default JSON.parse(document.getElementById('messages').textContent).${language}`
    )
  },
}

/** @returns {import('vite').Plugin} */
export function createCalculatorPlugin() {
  return {
    name: 'calculator',
    async generateBundle() {
      const [{ output }] = await buildCalculator()
      const readOutput = (extension) => {
        const file = output.find(({ fileName }) => fileName.endsWith(extension))
        return file.code ?? file.source
      }
      const script = formatLicenceComment(JSON.parse(readOutput(LICENCES_FILE))) + readOutput('.js')
      this.emitFile({ type: 'asset', fileName: 'calculator.js', source: script })
      this.emitFile({ type: 'asset', fileName: 'calculator.css', source: readOutput('.css') })
    },
  }
}

function buildCalculator() {
  return build({
    configFile: false,
    logLevel: 'error',
    plugins: [embeddedLocalesPlugin],
    resolve: { alias: { zod: resolve(SOURCE_DIRECTORY, 'inert-zod.ts') } },
    define: {
      // A page without cross-origin isolation has no shared memory, and this one has no threads.
      SharedArrayBuffer: 'ArrayBuffer',
      'process.env.NODE_ENV': '"production"',
      __INTLIFY_PROD_DEVTOOLS__: 'false',
    },
    build: {
      write: false,
      license: { fileName: LICENCES_FILE },
      lib: { entry: resolve(SOURCE_DIRECTORY, 'main.ts'), formats: ['iife'], name: 'calculator' },
      rolldownOptions: {
        treeshake: {
          manualPureFunctions: ['z'],
          moduleSideEffects: (id) => !id.includes('/src/core/'),
        },
      },
    },
  })
}

/**
 * An exported file redistributes its packages. They share the project's licence, stated once.
 * @param {{ name: string, identifier?: string, text?: string }[]} packages
 */
function formatLicenceComment(packages) {
  const copyrights = packages.map(({ name, identifier, text = '' }) => {
    if (identifier !== 'MIT') throw new Error(`${name} has the licence ${identifier}, not MIT.`)
    return `${name}: ${/^Copyright.*/m.exec(text)?.[0] ?? identifier}`
  })
  return `/*\n${copyrights.join('\n')}\n\nAuscult: ${readFileSync('LICENSE', 'utf8')}*/\n`
}
