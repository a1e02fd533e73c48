import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { App } from './support/app'
import { QUICK_STUDY, writeCohort } from './support/cohort'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { seedDataset } from './support/seed'

test('the page reads no file that the user did not choose', async ({ app }) => {
  const path = writeCohort(app.directory)

  await test.step('through a request', async () => {
    const invalidRequests = [
      ['datasets.preview', { source: { path }, readsAllRows: true }, 'refused'],
      ['datasets.import', { source: { token: path } }, 'refused'],
      ['datasets.import', { source: { token: randomUUID() } }, 'unknownFile'],
      ['datasets.import', { source: { example: relative(ROOT, path) } }, 'refused'],
      ['datasets.getExampleStudy', path, 'refused'],
      ['models.import', path, 'refused'],
      ['studies.open', { token: path }, 'refused'],
      ['studies.create', { datasetId: 1, study: { data: path } }, 'refused'],
      ['scoring.scoreBatch', { modelId: 1, source: { path }, options: {}, mapping: {} }, 'refused'],
      ['dropped-file', path, 'refused'],
    ]
    for (const [name, request, code] of invalidRequests)
      await expect(app.call(name, request), name).rejects.toThrow(`shell.errors.${code}`)
  })

  await test.step('as a dropped file', async () => {
    const replies = await app.page.evaluate(
      (path) =>
        Promise.all(
          [Object.assign(new File([], path), { path }), { path }, path]
            .map(async (file) => window.auscult.registerDroppedFile(file))
            .map((reply) => reply.catch(() => ({}))),
        ),
      path,
    )
    expect(replies.map((reply) => 'value' in reply)).toEqual([false, false, false])
  })

  await test.step('by URL', async () => {
    const traversalPath = relative(join(ROOT, 'out', 'renderer'), path)
    const urls = [traversalPath, encodeURIComponent(traversalPath), path, 'index.html'].map(
      (urlPath) => `auscult://app/${urlPath}`,
    )
    const okStatuses = await app.electron.evaluate(({ BrowserWindow }, urls) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents
      return Promise.all(
        urls.map((url) =>
          session.fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      )
    }, urls)
    expect(okStatuses).toEqual([false, false, false, true])
    const fetchPromise = app.page.evaluate((url) => fetch(url), pathToFileURL(path).href)
    await expect(fetchPromise).rejects.toThrow('Failed to fetch')
    await expect.poll(() => app.errors.join()).toContain('Content Security Policy')
    app.errors.length = 0
  })
})

/** Returns the study ID, or null, and the `detail` text of each confirmation dialog. */
async function openStudy(app: App, data: string, button: 'read' | 'cancel') {
  const file = join(app.directory, 'inbox', 'study.json')
  writeFileSync(file, JSON.stringify({ ...QUICK_STUDY, data }))
  await app.answerOpenDialog(file)
  const prompts = await app.electron.evaluateHandle(({ dialog }, button) => {
    const details: string[] = []
    dialog.showMessageBox = async (_window, { detail, cancelId }) => {
      details.push(detail)
      return { response: button === 'cancel' ? cancelId : 0 }
    }
    return details
  }, button)
  const id = await app.call('studies.open', {
    token: (await app.call('app.chooseFile', 'study'))?.token,
  })
  return { id, asked: await prompts.jsonValue() }
}

test('a study file’s data is read from elsewhere only if the user agrees', async ({ app }) => {
  const path = writeCohort(app.directory)
  mkdirSync(join(app.directory, 'inbox'))
  symlinkSync(path, join(app.directory, 'inbox', 'link.csv'))
  const expectedPrompts = [expect.stringContaining(path)]
  expect(await openStudy(app, '../cohort.csv', 'cancel')).toEqual({
    id: null,
    asked: expectedPrompts,
  })
  expect(await openStudy(app, path, 'cancel')).toEqual({ id: null, asked: expectedPrompts })
  expect((await openStudy(app, 'link.csv', 'cancel')).id).toBeNull()
  expect(await app.call('datasets.list')).toEqual([])

  expect(await openStudy(app, '../cohort.csv', 'read')).toEqual({
    id: expect.any(Number),
    asked: expectedPrompts,
  })
  writeCohort(join(app.directory, 'inbox'))
  expect(await openStudy(app, 'cohort.csv', 'cancel')).toEqual({
    id: expect.any(Number),
    asked: [],
  })
})

test('an unexpected error is logged without the value in its message', async ({ app }) => {
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = () => {
      throw new Error('Cannot read “Zhang San\n    at Ward 7”')
    }
  })
  await expect(app.call('app.chooseFile', 'table')).rejects.toThrow('unexpected')
  const log = readFileSync(join(app.workspace, 'auscult.log'), 'utf8')
  expect(log).toMatch(/A request failed[^]* at .*chooseFile/)
  expect(log).not.toMatch(/Zhang|Ward/)
})

test('an unexpected error in a worker thread is logged', async ({ app }) => {
  const id = await seedDataset(app, writeCohort(app.directory))
  await expect(app.call('datasets.profileColumn', { id, column: 99 })).rejects.toThrow('unexpected')
  expect(readFileSync(join(app.workspace, 'auscult.log'), 'utf8')).toMatch(/ at .*profileColumn/)
})
