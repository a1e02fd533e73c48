import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test } from '@playwright/test'
import { ROOT } from '../e2e/support/launch'
import { expectCommandsToWork } from './commands'

const tempDirectory = mkdtempSync(join(tmpdir(), 'auscult 安装 '))
test.afterAll(() => rmSync(tempDirectory, { recursive: true, force: true }))

/** A user's shell environment: no npm or Auscult variables, no display and an empty cache. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|AUSCULT_|DISPLAY$|FORCE_COLOR$)/.test(name),
    ),
  ),
  XDG_CACHE_HOME: join(tempDirectory, 'cache'),
}
const runNpm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()

const SOURCES = {
  'a tarball': () => join(tempDirectory, runNpm(ROOT, 'pack', '--pack-destination', tempDirectory)),
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
}

for (const [source, getPackageSpec] of Object.entries(SOURCES))
  for (const isGlobal of [false, true])
    test(`the command works when installed from ${source}, ${isGlobal ? 'globally' : 'locally'}`, () => {
      const cwd = join(tempDirectory, `${source} ${isGlobal}`)
      mkdirSync(cwd)
      writeFileSync(join(cwd, 'package.json'), '{}')
      runNpm(cwd, 'install', ...(isGlobal ? ['--global', '--prefix', cwd] : []), getPackageSpec())
      const command = join(cwd, isGlobal ? 'bin' : 'node_modules/.bin', 'auscult')
      const runAuscult = (...args: string[]) =>
        spawnSync(command, args, { cwd, env, encoding: 'utf8' })
      expectCommandsToWork(runAuscult, cwd, '病例 资料')
    })
