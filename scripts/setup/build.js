import { createHash } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, printStatus, exitWithError, tryCommand } from './process.js'
import { runIfOutdated } from './stamp.js'

const ELECTRON_VITE = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js')

export function build() {
  runIfOutdated(join(ROOT, 'out', '.built'), computeSourceFingerprint(), () => {
    printStatus('Building…')
    if (!tryCommand(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'error']))
      exitWithError('The build failed.')
  })
}

/** @returns {string} */
function computeSourceFingerprint() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  const settings = [
    'package.json',
    'package-lock.json',
    'electron.vite.config.ts',
    'scripts/calculator-bundle.js',
    'scripts/notices.js',
  ]
  const hash = createHash('sha256')
  for (const file of [...settings, ...sources.sort().map((name) => join('src', name))]) {
    const { size, mtimeMs } = statSync(join(ROOT, file))
    hash.update(`${file} ${size} ${mtimeMs}\n`)
  }
  return hash.digest('hex')
}
