import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'auscult')
export const IS_ROOT = process.getuid?.() === 0
export const HAS_DISPLAY =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY)

/** @param {string} text */
export function printStatus(text) {
  process.stderr.write(`${text}\n`)
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function exitWithError(reason) {
  printStatus(reason)
  process.exit(1)
}

/**
 * Runs a set-up step with all its output on stderr, because stdout carries the command's results.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function tryCommand(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} Its stdout, or undefined if it failed or is not installed.
 */
export function readCommandOutput(command, args) {
  const result = spawnSync(command, args, { encoding: 'utf8' })
  return result.status === 0 ? result.stdout : undefined
}
