#!/usr/bin/env node
// The `auscult` command that npm installs. The package contains sources and its directory may be
// read-only, so the first run installs and builds a copy in the user's cache directory.
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runNpm } from './setup/dependencies.js'
import { CACHE, ROOT, printStatus, tryCommand } from './setup/process.js'

/** Development dependencies that the build does not need. */
const CHECKING_TOOLS =
  /eslint|playwright|prettier|vitest|knip|cruiser|fast-check|vue-tsc|tsx|electron-builder/

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const installDirectory = join(CACHE, `app-${computeFingerprint()}`)
if (!existsSync(installDirectory)) installCopy()
// An enclosing npm script's `INIT_CWD` may differ from the current working directory.
delete process.env.INIT_CWD
await import(pathToFileURL(join(installDirectory, 'scripts', 'start.js')).href)

/** @returns {string} */
function computeFingerprint() {
  /** @type {(path: string) => string[]} */
  const listFiles = (path) =>
    statSync(join(ROOT, path)).isFile()
      ? [path]
      : readdirSync(join(ROOT, path)).flatMap((name) => listFiles(join(path, name)))
  const hash = createHash('sha256').update(JSON.stringify(manifest))
  for (const file of manifest.files.flatMap(listFiles).sort())
    hash.update(file).update(readFileSync(join(ROOT, file)))
  return hash.digest('hex').slice(0, 16)
}

/** Uses a temporary directory, so that an interrupted or concurrent run leaves no partial copy. */
function installCopy() {
  printStatus(`Setting Auscult up in ${CACHE}. This is done once, and needs the npm registry…`)
  mkdirSync(CACHE, { recursive: true })
  const cwd = mkdtempSync(join(CACHE, 'setting-up-'))
  process.once('exit', () => rmSync(cwd, { recursive: true, force: true }))
  for (const path of manifest.files) cpSync(join(ROOT, path), join(cwd, path), { recursive: true })
  const buildDependencies = Object.entries(manifest.devDependencies).filter(
    ([name]) => !CHECKING_TOOLS.test(name),
  )
  const devDependencies = Object.fromEntries(buildDependencies)
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, devDependencies }))
  // npm leaves the lock file out of every package.
  runNpm('install --package-lock-only', cwd)
  const start = [join('scripts', 'start.js'), '--version']
  if (!tryCommand(process.execPath, start, { cwd, stdio: ['ignore', 'ignore', 2] })) process.exit(1)
  if (!existsSync(installDirectory)) renameSync(cwd, installDirectory)
}
