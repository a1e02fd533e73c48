// Vite plugin that writes the third-party notices for the packages in each bundle.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const LICENCES_FILE = 'licences.json'
const SEPARATOR = '='.repeat(80)

/**
 * By "name version". Shared, because main, each worker and the page are builds of their own.
 * @type {Map<string, { identifier?: string, text?: string }>}
 */
const licencesByPackage = new Map()

/**
 * @param {string} [fileName] Given to the last build, which writes the notices of all.
 * @returns {import('vite').Plugin}
 */
export function createNoticesPlugin(fileName) {
  return {
    name: 'notices',
    config: () => ({ build: { license: { fileName: LICENCES_FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const { name, version, ...licence } of JSON.parse(bundle[LICENCES_FILE].source))
          licencesByPackage.set(`${name} ${version}`, licence)
        Reflect.deleteProperty(bundle, LICENCES_FILE)
        if (fileName) this.emitFile({ type: 'asset', fileName, source: formatNotices() })
      },
    },
  }
}

/** Adds what Vite leaves out: the packages that ship beside the bundles, and NOTICE files. */
function addInstalledPackages() {
  const { packages } = JSON.parse(readText('package-lock.json'))
  for (const [directory, { name, version, license, dev }] of Object.entries(packages)) {
    const key = `${name ?? directory.split('node_modules/').at(-1)} ${version}`
    if (!existsSync(directory) || (dev && !licencesByPackage.has(key))) continue
    const files = readdirSync(directory, { withFileTypes: true })
    const texts = files
      .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
      .map((file) => readText(join(directory, file.name)))
    licencesByPackage.set(key, { identifier: license, text: texts.join('\n\n') })
  }
}

/** @returns {string} */
function formatNotices() {
  addInstalledPackages()
  /** @type {Map<string, string[]>} */
  const packagesByText = new Map()
  for (const [key, { identifier, text = '' }] of [...licencesByPackage].sort())
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${key} (${identifier})`])

  const sections = [
    ['Auscult', readText('LICENSE')],
    ['Electron', readText('node_modules/electron/LICENSE')],
    ['Chromium and Node.js', 'See LICENSES.chromium.html, which the Help menu also shows.'],
    ['The example data', readText('resources/examples/README.md')],
    ...[...packagesByText].map(([text, names]) => [
      names.join('\n'),
      text || 'Published without a licence file, under the licence named above.',
    ]),
  ]
  return sections
    .map(([title, text]) => `${SEPARATOR}\n${title}\n${SEPARATOR}\n\n${text}\n\n`)
    .join('')
}

/** @type {(path: string) => string} */
const readText = (path) => readFileSync(path, 'utf8').trim()
