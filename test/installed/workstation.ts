// Fixture: the .deb installed, and a non-root user with no network.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Page, test as base } from '@playwright/test'
import { ROOT } from '../e2e/support/launch'
import { connectToPage } from './debugging-pipe'

const USER = 'auscult-check'
export const INSTALL_DIRECTORY = '/usr/lib/auscult'
export const EXECUTABLE = join(INSTALL_DIRECTORY, 'auscult-bin')

export const runAsRoot = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' }).trim()

export function findBuiltFile(suffix: string): string {
  const name = readdirSync(join(ROOT, 'dist')).find((fileName) => fileName.endsWith(suffix))
  return join(ROOT, 'dist', name ?? suffix)
}

function createUserSession(home: string) {
  const env = { HOME: home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' }
  const XAUTHORITY = join(home, '.Xauthority')
  if (process.env.XAUTHORITY) copyFileSync(process.env.XAUTHORITY, XAUTHORITY)
  runAsRoot('chown', '-R', `${USER}:`, home)
  const desktopEnv = { ...env, DISPLAY: process.env.DISPLAY ?? '', XAUTHORITY }
  // A new network namespace has no interface that is up, not even loopback.
  const unshareArgs = [
    '--net',
    `--wd=${home}`,
    'setpriv',
    '--reuid',
    USER,
    '--regid',
    USER,
    '--init-groups',
  ]

  return {
    home,
    uid: runAsRoot('id', '-u', USER),
    /** With no display. */
    run: (...command: string[]) =>
      spawnSync('unshare', [...unshareArgs, ...command], { env, encoding: 'utf8' }),
    startOnDesktop: (...command: string[]) =>
      spawn('unshare', [...unshareArgs, ...command], {
        env: desktopEnv,
        stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
      }),
  }
}

type OpenWindow = (...files: string[]) => Promise<Page>

export const test = base.extend<
  { openWindow: OpenWindow },
  { user: ReturnType<typeof createUserSession> }
>({
  user: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (spawnSync('dpkg', ['--status', 'auscult']).status === 0)
        throw new Error('Auscult is installed on this computer, and this check would remove it.')
      const home = mkdtempSync(join(tmpdir(), '王 医生 '))
      runAsRoot('useradd', '--no-create-home', '--user-group', '--home-dir', home, USER)
      try {
        runAsRoot('apt-get', 'install', '-y', '--no-install-recommends', findBuiltFile('.deb'))
        await use(createUserSession(home))
      } finally {
        runAsRoot('dpkg', '--purge', 'auscult')
        runAsRoot('userdel', '--force', '--remove', USER)
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  openWindow: async ({ user }, use) => {
    let app: ChildProcess | undefined
    await use((...files) => {
      app = user.startOnDesktop(EXECUTABLE, '--remote-debugging-pipe', '--', ...files)
      return connectToPage(app)
    })
    if (app?.kill()) await once(app, 'exit')
  },
})
