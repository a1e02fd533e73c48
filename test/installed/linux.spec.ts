import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses'
import { expect, type Page } from '@playwright/test'
import { writeCohort } from '../e2e/support/cohort'
import { dropFile } from '../e2e/support/gestures'
import { runPoppler } from '../e2e/support/poppler'
import { expectCommandsToWork } from './commands'
import { runAsRoot, findBuiltFile, EXECUTABLE, INSTALL_DIRECTORY, test } from './workstation'

test.skip(process.getuid?.() !== 0, 'Installing a package and adding a user need root.')

test('the package has hardened fuses and permissions, and no extra files', async ({ user }) => {
  const wire = await getCurrentFuseWire(EXECUTABLE)
  // A fuse is the character 0 or 1.
  const readFuse = (name: keyof typeof Fuse) => String.fromCharCode(wire[Fuse[name]])
  for (const name of [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ] as const)
    expect(readFuse(name), name).toBe('0')
  expect(readFuse('OnlyLoadAppFromAsar')).toBe('1')
  expect(user.run('env', 'ELECTRON_RUN_AS_NODE=1', 'auscult', '--help').stdout).toContain(
    'clinical',
  )

  const { uid, mode } = statSync(join(INSTALL_DIRECTORY, 'chrome-sandbox'))
  expect([uid, mode & 0o7777]).toEqual([0, 0o4755])
  expect(user.run('find', INSTALL_DIRECTORY, '-writable').stdout).toBe('')
  expect(runAsRoot('dpkg', '--listfiles', 'auscult')).not.toMatch(/pgadmin|default_app/i)
  expect(spawnSync('grep', ['-rail', 'pgadmin', INSTALL_DIRECTORY]).status).toBe(1)
  expect(readFileSync('/usr/share/doc/auscult/copyright', 'utf8')).toMatch(/^echarts \d/m)
  runAsRoot('desktop-file-validate', '/usr/share/applications/auscult.desktop')
})

test('the commands work with no display, and open no network socket', ({ user }) => {
  const trace = join(user.home, 'sockets.txt')
  const strace = ['strace', '-f', '--seccomp-bpf', '-e', 'trace=socket', '-A', '-o', trace]
  expectCommandsToWork((...args) => user.run(...strace, 'auscult', ...args), user.home, '命令 行')
  const families = new Set(readFileSync(trace, 'utf8').match(/AF_\w+/g))
  expect(families).toContain('AF_UNIX')
  expect([...families].filter((family) => family.startsWith('AF_INET'))).toEqual([])
})

test('the sandbox starts where user namespaces are forbidden', ({ user }) => {
  const switches = ['--disable-namespace-sandbox', '--ozone-platform=headless', '--']
  expectCommandsToWork((...args) => user.run(EXECUTABLE, ...switches, ...args), user.home, '沙 箱')
})

test('the portable build runs from any directory', ({ user }) => {
  const directory = join(user.home, '便携 程序')
  runAsRoot('cp', '-r', findBuiltFile(`-linux-${process.arch}`), directory)
  expectCommandsToWork(
    (...args) => user.run(join(directory, 'auscult'), ...args),
    user.home,
    '便携 数据',
  )
})

/** Clicks the Save button in the bottom right corner of window `dialog`. */
function clickSave(dialog: string): void {
  const [, width, height] =
    /(\d+)x(\d+)/.exec(runAsRoot('xdotool', 'getwindowgeometry', dialog)) ?? []
  const coordinates = [+width - 50, +height - 24].map(String)
  runAsRoot('xdotool', 'mousemove', '--window', dialog, ...coordinates, 'click', '1')
}

/** Accepts the default name in the native save dialog, and returns the new file's path. */
async function saveThroughDialog(
  home: string,
  extension: string,
  triggerSave: () => Promise<void>,
): Promise<string> {
  const existingNames = readdirSync(home)
  const findNewFile = () =>
    readdirSync(home).find((name) => name.endsWith(extension) && !existingNames.includes(name))
  await triggerSave()
  await expect(() => {
    const dialog = spawnSync('xdotool', ['search', '--onlyvisible', '--name', 'Save File'])
    if (dialog.status === 0) clickSave(dialog.stdout.toString().trim())
    expect(findNewFile()).toBeDefined()
  }).toPass({ intervals: [1000], timeout: 120_000 })
  return join(home, findNewFile() ?? '')
}

async function expectSandboxed(page: Page, uid: string): Promise<void> {
  const session = await page.context().browser()?.newBrowserCDPSession()
  const processList = await session?.send('SystemInfo.getProcessInfo')
  const renderer = processList?.processInfo.find(({ type }) => type === 'renderer')
  const status = readFileSync(`/proc/${renderer?.id}/status`, 'utf8')
  expect(status).toContain(`Uid:\t${uid}\t`)
  expect(status).toMatch(/^Seccomp:\s+2$/m)
  expect(status, 'a process namespace of its own').toMatch(/^NSpid:(\s+\d+){2,}$/m)
}

const getButton = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

test('in the window, a dropped file becomes a study, a PDF and risks', async ({
  user,
  openWindow,
}, info) => {
  const file = writeCohort(user.home)
  const page = await openWindow()
  await expectSandboxed(page, user.uid)
  await dropFile(file, page.getByText('Drop a table of patients here'))
  await getButton(page, 'Import and start a study').click()
  await getButton(page, 'died').click()
  await getButton(page, 'Run recommended study').click()
  await page.waitForURL(/#\/runs\/\d+/, { timeout: 600_000 })
  const pdf = await saveThroughDialog(user.home, '.pdf', async () => {
    await getButton(page, 'Language and paper of the report').click()
    await page.getByRole('menuitem', { name: /中文, A4/ }).click()
  })
  expect(runPoppler('pdftotext', pdf, '-')).toContain('不是经认证的医疗器械')
  await page.screenshot({ path: info.outputPath('results.png') })

  await page.getByRole('tab', { name: 'Final model' }).click()
  await getButton(page, 'Score a patient').click()
  await page.getByRole('tab', { name: 'Many patients' }).click()
  await dropFile(file, page.getByText('Drop a file of patients here'))
  const scored = await saveThroughDialog(user.home, '.csv', () =>
    getButton(page, 'Export all rows as CSV').click(),
  )
  expect(readFileSync(scored, 'utf8').match(/,ok,/g)).toHaveLength(160)

  await page.getByRole('navigation').getByRole('link', { name: 'Data' }).click()
  // The examples are read from inside the app's archive.
  await page.getByRole('button', { name: /Breast/ }).click()
  await page.waitForURL(/#\/studies\/\d+/)
})

test('the desktop opens a model file in the app', async ({ user, openWindow }) => {
  const model = expectCommandsToWork((...args) => user.run('auscult', ...args), user.home, '模 型')
  const getHeading = (page: Page) => page.getByRole('heading', { level: 1 })
  const page = await openWindow(model)
  await expect(getHeading(page)).toHaveText('脓毒症 · logistic')
  await page.getByRole('navigation').getByRole('link', { name: 'Studies' }).click()
  await expect(getHeading(page)).toHaveText('Studies')
  // As on a double click, gio resolves the MIME type, the desktop entry and then the launcher.
  user.startOnDesktop('gio', 'open', model)
  await expect(getHeading(page)).toHaveText('脓毒症 · logistic')
})
