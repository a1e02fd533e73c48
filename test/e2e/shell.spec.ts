import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'
import { getLaunchOptions } from './support/launch'

test('the page is isolated, and runs only its own scripts', async ({ app }) => {
  const pageState = await app.page.evaluate(async () => {
    const violation = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
    )
    const script = document.createElement('script')
    script.textContent = 'window.ran = true'
    document.head.append(script)
    return {
      origin: location.origin,
      globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
      bridge: Object.keys(window.auscult).sort(),
      violation: await violation,
    }
  })
  expect(pageState).toEqual({
    origin: 'auscult://app',
    globals: [],
    bridge: ['listen', 'registerDroppedFile', 'request'],
    violation: 'script-src-elem',
  })
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
})

test('invalid requests are refused', async ({ app }) => {
  const requests = [
    ['app.setLanguage', 'fr'],
    ['app.unknown', null],
    ['print.getJob', undefined],
    ['exports.csv', { name: 'a', rows: [], path: join(app.directory, 'a.csv') }],
  ]
  for (const [name, request] of requests)
    await expect(app.call(name, request)).rejects.toThrow('shell.errors.refused')
  const syntheticFileReply = await app.page.evaluate(() =>
    window.auscult.registerDroppedFile(new File([], 'a.csv')),
  )
  expect(syntheticFileReply).toMatchObject({ error: { code: 'shell.errors.notAFile' } })
})

test('language, theme and window size are remembered', async ({ unlaunchedApp: app }) => {
  await app.launch()
  await app.expectAccessible()
  await app.screenshot('shell-en-light')
  await app.page.getByRole('combobox', { name: 'Appearance' }).press('Enter')
  await app.page.getByRole('option', { name: 'Dark' }).click()
  await app.page.getByRole('combobox', { name: 'Language' }).press('Enter')
  await app.page.getByRole('option', { name: '简体中文' }).click()
  await expect(app.page.getByRole('link', { name: '研究', exact: true })).toBeVisible()
  await app.expectAccessible()
  await app.screenshot('shell-zh-dark')
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setSize(1100, 700),
  )
  await expect.poll(() => app.page.evaluate(() => outerWidth)).toBe(1100)

  await app.relaunch()
  await expect(app.page.locator('html.dark')).toHaveAttribute('lang', 'zh-CN')
  const native = await app.electron.evaluate(({ BrowserWindow, Menu }) => ({
    size: BrowserWindow.getAllWindows()[0].getSize(),
    menus: Menu.getApplicationMenu()?.items.map(({ label }) => label),
  }))
  expect(native).toEqual({ size: [1100, 700], menus: expect.arrayContaining(['文件', '帮助']) })
})

test('with damaged settings, the app opens in the language of the system', async ({
  unlaunchedApp: app,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.')
  mkdirSync(app.workspace)
  writeFileSync(join(app.workspace, 'settings.json'), '{"language":')
  await app.launch({ LANGUAGE: 'zh_CN' })
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'zh-CN')
})

test('a second instance hands over to the first', async ({ app }) => {
  const secondInstanceEvent = app.electron.evaluate(
    ({ app }) => new Promise((resolve) => app.once('second-instance', () => resolve(true))),
  )
  const { executablePath, args, env } = getLaunchOptions(app.workspace)
  const [exitCode] = await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')
  expect([exitCode, await secondInstanceEvent]).toEqual([0, true])
})

test('files are chosen in dialogs, and the page never receives a path', async ({ app }) => {
  const rows = [
    ['年龄', '=1+1'],
    [-1.5, NaN],
  ]
  const path = await app.saveFile('表.csv', () => app.call('exports.csv', { name: 'a/b', rows }))
  expect(readFileSync(path, 'utf8')).toBe("\uFEFF年龄,'=1+1\n-1.5,\n")

  await app.answerOpenDialog(path)
  expect(await app.call('app.chooseFile', 'table')).toEqual({
    name: '表.csv',
    token: expect.stringMatching(/^[\da-f-]{36}$/),
  })
  await app.answerSaveDialog(join(app.directory, 'absent', 'a.csv'))
  await expect(app.call('exports.csv', { name: 'a', rows })).rejects.toThrow('write.noFolder')
  await app.answerSaveDialog(null)
  expect(await app.call('exports.csv', { name: 'a', rows })).toBeNull()
})
