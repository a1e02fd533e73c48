import { existsSync, readFileSync, writeFileSync } from 'node:fs'

/**
 * Runs `step` unless it last finished with the same fingerprint of its inputs.
 * @param {string} stampFile
 * @param {string} fingerprint
 * @param {() => void} step
 */
export function runIfOutdated(stampFile, fingerprint, step) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return
  step()
  writeFileSync(stampFile, fingerprint)
}
