// The Windows start-up path, driven on any system by stubbing the platform and the profile.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { VERSION_FIXTURES } from '../support/frozen'
import { test } from './support/fault-injection'

test('a roaming workspace moves, with a Chromium switch and no Documents', async ({ app }) => {
  const [APPDATA, LOCALAPPDATA] = ['Roaming', 'Local'].map((name) => join(app.directory, name))
  const getDatabasePath = (profile: string) => join(profile, 'Auscult', 'workspace.sqlite')
  const fixture = readFileSync(join(VERSION_FIXTURES[0].directory, 'workspace.sqlite.gz'))
  mkdirSync(join(APPDATA, 'Auscult'), { recursive: true })
  writeFileSync(getDatabasePath(APPDATA), gunzipSync(fixture))
  writeFileSync(join(APPDATA, 'Auscult', 'settings.json'), '{"language":"zh"}')

  const env = { APPDATA, LOCALAPPDATA, AUSCULT_WORKSPACE: '', STUB_PLATFORM: 'win32' }
  await app.launch(env, [], ['--disable-gpu'])
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'zh-CN')
  const { datasets } = JSON.parse(VERSION_FIXTURES[0].text('workspace.json'))
  expect(await app.call('datasets.list')).toHaveLength(datasets.length)
  expect([APPDATA, LOCALAPPDATA].map(getDatabasePath).map(existsSync)).toEqual([false, true])

  const mainState = await app.electron.evaluateHandle(({ app, dialog }) => {
    const state = { isGpuDisabled: app.commandLine.hasSwitch('disable-gpu'), defaultPath: '' }
    const { getPath } = app
    app.getPath = (name) => getPath(name === 'documents' ? 'unreachable' : name)
    dialog.showOpenDialog = async (_window, { defaultPath }) => {
      state.defaultPath = defaultPath
      return { canceled: true }
    }
    return state
  })
  expect(await app.call('app.chooseFile', 'table')).toBeNull()
  expect(await mainState.jsonValue()).toEqual({ isGpuDisabled: true, defaultPath: homedir() })
})
