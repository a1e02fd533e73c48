// `npm test` runs every check; `npm test -- CHECK [ARGS]` runs one, such as `unit elastic-net`.
// `installed` runs only when named: it takes minutes, and installs the package on this computer.
import { execFile, spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from './setup/build.js'
import { runOnElectronNode, setUpElectron } from './setup/electron.js'
import { HAS_DISPLAY, ROOT, printStatus, exitWithError, tryCommand } from './setup/process.js'
import { installPrograms } from './setup/system-packages.js'

/** The slowest first. */
const CONCURRENT_CHECKS = ['unit', 'types', 'lint', 'build', 'format', 'layers', 'unused']
/** No rule reads another file, so the result for an unchanged file stays valid. */
const ESLINT_CACHE_ARGS = ['--cache', '--cache-location=node_modules/.cache/eslint/']

const electron = setUpElectron()
// Its fast path reserves a larger buffer than Electron's Node allows.
process.env.KNIP_DISABLE_RAW_TRANSFER = '1'
// The tests start the app over a hundred times; this compiles its bundles once.
process.env.NODE_COMPILE_CACHE = join(ROOT, 'node_modules', '.cache', 'v8')

/** @type {(script: string, args: string[]) => number} */
const runTool = (script, args) => runOnElectronNode(electron, script, args)
/** @type {(args: string[], defaultArgs: string[]) => string[]} */
const withDefaultArgs = (args, defaultArgs) => (args.length > 0 ? args : defaultArgs)

/** @type {Record<string, (args: string[]) => number>} */
const CHECKS = {
  format: (args) =>
    runTool('prettier/bin/prettier.cjs', ['--check', '--cache', ...withDefaultArgs(args, ['.'])]),
  lint: (args) =>
    runTool('eslint/bin/eslint.js', [
      '--max-warnings=0',
      ...ESLINT_CACHE_ARGS,
      ...withDefaultArgs(args, ['.']),
    ]),
  types: (args) => runTool('vue-tsc/bin/vue-tsc.js', ['--build', ...args]),
  layers: () => runTool('dependency-cruiser/bin/dependency-cruiser.mjs', ['src']),
  unused: () => runTool('knip/bin/knip.js', ['--no-progress']),
  build() {
    build()
    return 0
  },
  unit(args) {
    installPrograms({ soffice: 'libreoffice-calc-nogui' })
    return runTool('vitest/vitest.mjs', ['run', ...args])
  },
  e2e: runPlaywright,
  installed(args) {
    installPrograms({
      xdotool: 'xdotool',
      strace: 'strace',
      gio: 'libglib2.0-bin',
      'desktop-file-validate': 'desktop-file-utils',
    })
    if (!tryCommand(process.execPath, [join(ROOT, 'scripts', 'package.js')])) return 1
    return runPlaywright(['--config', 'test/installed', ...args])
  },
}

/** @type {(args: string[]) => number} */
function runPlaywright(args) {
  build()
  installPrograms({
    pdftotext: 'poppler-utils',
    ...(HAS_DISPLAY ? {} : { 'xvfb-run': 'xvfb', xauth: 'xauth' }),
  })
  const playwright = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js')
  const display = HAS_DISPLAY ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24']
  // Playwright's own code is not hot enough to repay optimising compilation.
  const [command, ...rest] = [...display, process.execPath, '--no-opt', playwright, 'test', ...args]
  const env = { ...process.env, AUSCULT_ELECTRON: electron }
  return spawnSync(command, rest, { cwd: ROOT, env, stdio: 'inherit' }).status ?? 1
}

const [requestedCheck, ...args] = process.argv.slice(2)
if (requestedCheck && !(requestedCheck in CHECKS))
  exitWithError(`The checks are: ${Object.keys(CHECKS).join(', ')}.`)

/** @type {(name: string) => boolean} */
function runCheck(name) {
  printStatus(`\n▶ ${name}`)
  return CHECKS[name](args) === 0
}

/**
 * Runs checks in child processes, one per core, and buffers each one's output.
 * @param {string[]} names
 * @returns {Promise<string[]>} The names of those that failed.
 */
async function runConcurrently(names) {
  const queue = names.values()
  const failures = []
  const drainQueue = async () => {
    for (const name of queue) {
      const child = promisify(execFile)(process.execPath, [process.argv[1], name])
      const result = await child.catch((error) => error)
      process.stderr.write(result.stderr + result.stdout)
      if (result instanceof Error) failures.push(name)
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, drainQueue))
  return failures
}

const failed = requestedCheck ? [] : await runConcurrently(CONCURRENT_CHECKS)
const lastCheck = requestedCheck ?? 'e2e'
if (!runCheck(lastCheck)) failed.push(lastCheck)
if (failed.length > 0) exitWithError(`\nFailed: ${failed.join(', ')}`)
