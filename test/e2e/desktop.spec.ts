import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from './support/app'
import { QUICK_STUDY, writeCohort } from './support/cohort'
import { expect, test } from './support/fixture'
import { getLaunchOptions } from './support/launch'
import { seedRun } from './support/seed'

test('a model file that is opened from outside the app is shown', async ({ app }) => {
  const study = { ...QUICK_STUDY, title: 'Sepsis' }
  const { runId } = await seedRun(app, writeCohort(app.directory), study)
  const id = await app.call('models.addFromRun', { runId, candidate: 'logistic' })
  const file = await app.saveFile('脓毒症 模型.AUSCULT', () =>
    app.call('models.export', { id, includePatientRows: false }),
  )
  await app.call('models.delete', id)
  const expectShown = async () => {
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Sepsis · logistic')
    expect(await app.call('models.list')).toHaveLength(1)
    await app.goTo('/studies')
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Studies')
  }
  const emitOpenFile = (path: string) =>
    app.electron.evaluate(
      ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
      path,
    )

  await app.quit()
  await app.launch({}, [], [file])
  await expectShown()

  const launchOptions = getLaunchOptions(app.workspace, ['脓毒症 模型.AUSCULT'])
  const options = { env: launchOptions.env, cwd: app.directory, stdio: 'ignore' } as const
  await once(spawn(launchOptions.executablePath, launchOptions.args, options), 'exit')
  await expectShown()

  await emitOpenFile(file)
  await expectShown()

  writeFileSync(join(app.directory, 'letter.auscult'), 'Dear colleague')
  await emitOpenFile(join(app.directory, 'letter.auscult'))
  await expect(app.page.getByText(/letter.auscult.* is not an Auscult model/)).toBeVisible()
})

test('the Help menu shows the licences of bundled dependencies', async ({ app }) => {
  const [notices] = await Promise.all([
    app.electron.waitForEvent('window'),
    app.chooseMenuItem('notices'),
  ])
  await expect(notices.locator('pre')).toContainText('The Auscult authors')
  const text = await notices.locator('pre').innerText()
  for (const name of ['echarts', 'ml-matrix', 'commander', 'better-sqlite3'])
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'))
  for (const expectedText of [
    'Electron contributors',
    'SIL OPEN FONT LICENSE',
    'Scikit-Learn Developers',
  ])
    expect(text).toContain(expectedText)
  expect(text).not.toMatch(/^(vitest|eslint) \d/m)

  const chromium = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents
    return (await (await session.fetch('auscult://app/LICENSES.chromium.html')).text()).slice(
      0,
      999,
    )
  })
  expect(chromium).toContain('Chromium')
})

test('each documented shortcut is in the menu and triggers its action', async ({ app }) => {
  const pressShortcut = (accelerator: string) =>
    app.electron.evaluate(({ Menu }, accelerator) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
      items.find((item) => item.accelerator === accelerator).click()
    }, accelerator)
  for (const [key, section] of Object.entries({
    2: 'studies',
    3: 'models',
    4: 'score',
    1: 'data',
  })) {
    await pressShortcut(`CmdOrCtrl+${key}`)
    await expect(app.page).toHaveURL(new RegExp(`#/${section}$`))
  }
  const dialogCalls = await recordDialogs(app)
  for (const [keys, extension] of Object.entries({
    O: 'csv',
    'Shift+O': 'json',
    'Shift+M': 'auscult',
  })) {
    await pressShortcut(`CmdOrCtrl+${keys}`)
    await expect
      .poll(async () => (await dialogCalls()).at(-1)?.filters[0].extensions)
      .toContain(extension)
  }
  await pressShortcut('F1')
  await expect(app.page.getByRole('dialog', { name: 'Glossary' })).toBeVisible()
})

test('the last open and save directories are persisted separately', async ({ app }) => {
  const [openDirectory, saveDirectory] = ['from', 'to'].map((name) => join(app.directory, name))
  mkdirSync(saveDirectory)
  const openFile = () => app.call('app.chooseFile', 'table')
  const saveFile = () => app.call('exports.csv', { name: 'table', rows: [] })
  await app.answerOpenDialog(join(openDirectory, 'a.csv')).then(openFile)
  await app.answerSaveDialog(join(saveDirectory, 'b.csv')).then(saveFile)

  await app.relaunch()
  const dialogCalls = await recordDialogs(app)
  await openFile().then(saveFile)
  expect((await dialogCalls()).map(({ defaultPath }) => defaultPath)).toEqual([
    openDirectory,
    join(saveDirectory, 'table.csv'),
  ])
})

/** Stubs file dialogs to cancel, and returns a getter for the options of each call. */
async function recordDialogs(app: App) {
  const dialogCalls = await app.electron.evaluateHandle(({ dialog }) => {
    const options: object[] = []
    dialog.showOpenDialog = dialog.showSaveDialog = async (_window, dialogOptions) => {
      options.push(dialogOptions)
      return { canceled: true }
    }
    return options
  })
  return () => dialogCalls.jsonValue()
}
