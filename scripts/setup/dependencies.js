import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, printStatus, exitWithError, tryCommand } from './process.js'
import { runIfOutdated } from './stamp.js'

export function installDependencies() {
  const lock = readFileSync(join(ROOT, 'package-lock.json'))
  const fingerprint = createHash('sha256').update(lock).digest('hex')
  runIfOutdated(join(ROOT, 'node_modules', '.installed'), fingerprint, () => {
    printStatus('Installing dependencies…')
    runNpm('ci')
  })
}

/** @type {(command: string, cwd?: string) => void} */
export function runNpm(command, cwd = ROOT) {
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  // npm is a batch file on Windows, which only a shell can start.
  if (!tryCommand(`npm ${command} ${flags}`, [], { cwd, shell: true }))
    exitWithError(
      'The dependencies could not be installed. Check that the npm registry can be reached.',
    )
}
