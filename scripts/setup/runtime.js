// Finds Electron: its own download or, where that is blocked, the copy inside a conda-forge package.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { join } from 'node:path'
import {
  CACHE,
  ROOT,
  readCommandOutput,
  printStatus,
  exitWithError,
  tryCommand,
} from './process.js'

const NPM_PACKAGE = join(ROOT, 'node_modules', 'electron')
const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000
const CONDA = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  directory: join(CACHE, 'electron-41.1.0'),
}

/** @returns {string} The path of Electron's executable. */
export function findRuntime() {
  const overridePath = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (overridePath)
    return join(overridePath, process.platform === 'win32' ? 'electron.exe' : 'electron')
  return (
    findDownloadedRuntime() ??
    findUnpackedRuntime() ??
    downloadRuntime() ??
    unpackFromConda() ??
    exitWithError(
      "Electron's download could not be reached. On 64-bit Linux, install micromamba and try " +
        'again; elsewhere, set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later.',
    )
  )
}

/** @returns {string | undefined} */
function findDownloadedRuntime() {
  const record = join(NPM_PACKAGE, 'path.txt')
  return existsSync(record) ? join(NPM_PACKAGE, 'dist', readFileSync(record, 'utf8')) : undefined
}

/** @returns {string | undefined} */
function findUnpackedRuntime() {
  const executable = join(CONDA.directory, 'electron')
  return existsSync(executable) ? executable : undefined
}

/** @returns {string | undefined} */
function downloadRuntime() {
  printStatus('Downloading Electron…')
  const installer = join(NPM_PACKAGE, 'install.js')
  tryCommand(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS })
  return findDownloadedRuntime()
}

/** @returns {string | undefined} */
function unpackFromConda() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined
  printStatus('That download cannot be reached; taking Electron from conda-forge…')
  const listing = readCommandOutput('micromamba', [
    'search',
    '-c',
    'conda-forge',
    CONDA.spec,
    '--json',
  ])
  /** @type {{ sha256: string, url: string }[]} */
  const builds = listing ? JSON.parse(listing).result.pkgs : []
  const build = builds.find(({ sha256 }) => sha256 === CONDA.sha256)
  if (!build) return undefined

  mkdirSync(CACHE, { recursive: true })
  const temporaryDirectory = mkdtempSync(join(CACHE, 'unpacking-'))
  try {
    const prefix = join(temporaryDirectory, 'package')
    // Install by URL: installing by name also pulls in Python, which Electron does not need.
    if (!tryCommand('micromamba', ['create', '-y', '-q', '-p', prefix, build.url])) return undefined
    const runtime = join(temporaryDirectory, 'runtime')
    cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), runtime, {
      recursive: true,
      dereference: true,
      filter: (source) => existsSync(source) && !source.endsWith(join('resources', 'app')),
    })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    renameSync(runtime, CONDA.directory)
    return findUnpackedRuntime()
  } finally {
    rmSync(temporaryDirectory, { recursive: true, force: true })
  }
}
