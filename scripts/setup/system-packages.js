import { IS_ROOT, readCommandOutput, printStatus, exitWithError, tryCommand } from './process.js'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libxss1']

/** @param {string} electron */
export function installElectronLibraries(electron) {
  if (process.platform !== 'linux' || !readCommandOutput('ldd', [electron])?.includes('not found'))
    return
  // Debian 13 and Ubuntu 24.04 renamed this one, and its old name is ambiguous there.
  const renamed = readCommandOutput('apt-cache', ['show', 'libasound2t64'])
  installPackages([...LIBRARIES, renamed ? 'libasound2t64' : 'libasound2'])
}

/** @param {Record<string, string>} packageByProgram */
export function installPrograms(packageByProgram) {
  if (process.platform !== 'linux') return
  const missing = Object.entries(packageByProgram)
    .filter(([program]) => !readCommandOutput('sh', ['-c', `command -v ${program}`]))
    .map(([, name]) => name)
  if (missing.length > 0) installPackages(missing)
}

/** @param {string[]} packages */
function installPackages(packages) {
  const args = ['install', '-y', '--no-install-recommends', ...packages]
  if (IS_ROOT) {
    printStatus(`Installing ${packages.join(', ')}…`)
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    tryCommand('apt-get', ['update', '-qq'], { env })
    if (tryCommand('apt-get', ['-qq', ...args], { env })) return
  }
  exitWithError(
    `Some system packages are missing. Install them with:\n  sudo apt-get ${args.join(' ')}`,
  )
}
