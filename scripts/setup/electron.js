import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { installDependencies } from './dependencies.js'
import { ROOT } from './process.js'
import { findRuntime } from './runtime.js'
import { installElectronLibraries } from './system-packages.js'

/** @returns {string} Electron's executable, ready to run. */
export function setUpElectron() {
  installDependencies()
  const electron = findRuntime()
  installElectronLibraries(electron)
  return electron
}

/**
 * Runs a package's script on the Node inside Electron, which is the one the product runs on.
 * @param {string} electron
 * @param {string} script Relative to node_modules.
 * @param {string[]} args
 * @returns {number} The exit code.
 */
export function runOnElectronNode(electron, script, args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', AUSCULT_ELECTRON: electron }
  const path = join(ROOT, 'node_modules', script)
  return spawnSync(electron, [path, ...args], { cwd: ROOT, env, stdio: 'inherit' }).status ?? 1
}

/**
 * @param {string} electron
 * @param {string[]} args A TypeScript file and its arguments.
 * @returns {number} The exit code.
 */
export function runTypeScript(electron, args) {
  return runOnElectronNode(electron, 'tsx/dist/cli.mjs', args)
}
