import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { test, type FaultInjectingApp } from './support/fault-injection'

const validation = { method: 'cv', folds: 3, repeats: 1 }
const createStudy = (method: string) => ({
  title: 'Sepsis',
  outcome: 'y',
  validation,
  candidates: [{ name: method, model: { method } }],
})

const listDatasetNames = async (app: FaultInjectingApp) =>
  (await app.call('datasets.list')).map(({ name }) => name)
const getButton = (app: FaultInjectingApp, name: string) => app.page.getByRole('button', { name })
const listBackupPaths = (app: FaultInjectingApp) =>
  fs.readdirSync(join(app.workspace, 'backups')).map((name) => join(app.workspace, 'backups', name))

function overwriteBytes(path: string, index: number, bytes: Buffer) {
  const content = fs.readFileSync(path)
  bytes.copy(content, index)
  fs.writeFileSync(path, content)
}

test('a workspace is backed up and restored, and recovered from damage', async ({ app }) => {
  await app.launch()
  const datasetId = await app.importFile(app.writeCohort('early', 50))
  const [
    {
      cells: [cell],
    },
  ] = await app.call('datasets.getCells', {
    key: { datasetId },
    rows: { start: 0, count: 1 },
    columns: { start: 0, count: 1 },
  })
  const backup = await app.saveFile('备份 1.auscult-backup', () => app.chooseMenuItem('backUp'))
  await expect(app.page.getByRole('alert').last()).toContainText(
    'Backed up to “备份 1.auscult-backup”',
  )
  const late = app.writeCohort('late', 50)
  await app.importFile(late)

  await test.step('a second instance exits and notifies the first', async () => {
    expect(app.runUntilExit()).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('already open'),
    })
    await expect(app.page.getByText('already open on this workspace')).toBeVisible()
  })

  await test.step('an invalid file or a cancelled restore replaces nothing', async () => {
    app.queueAnswers()
    await app.answerSaveDialog(app.database)
    await app.chooseMenuItem('backUp')
    await expect
      .poll(() => app.listDialogTexts())
      .toEqual([expect.stringContaining('the workspace itself')])
    for (const [file, expectedMessage] of [
      [late, 'is not a backup'],
      [backup, 'Datasets: 1. Studies: 0.'],
    ]) {
      app.queueAnswers(file)
      await app.chooseMenuItem('restore')
      await expect
        .poll(() => app.listDialogTexts())
        .toEqual([expect.stringContaining(expectedMessage)])
    }
    expect(await listDatasetNames(app)).toEqual(['late', 'early'])
  })

  await test.step('a restore keeps the workspace that it replaces', async () => {
    app.queueAnswers(backup, 'Restore and restart')
    await Promise.all([app.electron.waitForEvent('close'), app.chooseMenuItem('restore')])
    expect(app.listDialogTexts().at(-1)).toBe('restart')
    await app.launch()
    expect(await listDatasetNames(app)).toEqual(['early'])
    expect(listBackupPaths(app).map((path) => fs.readFileSync(path).includes('late.csv'))).toEqual([
      true,
    ])
  })

  await test.step('workspace files are readable only by their owner', async () => {
    await app.setTheme('dark')
    await app.electron.evaluate(({ app }) => {
      const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
      require('electron-log/main').error('A line, so that there is a log.')
    })
    const matchingFiles = fs
      .readdirSync(app.workspace)
      .filter((name) => /^(workspace|settings|backups|auscult)/.test(name))
    expect(matchingFiles).toEqual(expect.arrayContaining(['workspace.sqlite-wal', 'auscult.log']))
    const paths = [
      app.workspace,
      backup,
      ...listBackupPaths(app),
      ...matchingFiles.map((name) => join(app.workspace, name)),
    ]
    if (process.platform !== 'win32')
      expect(paths.filter((path) => fs.statSync(path).mode & 0o077)).toEqual([])
    await app.quit()
  })

  await test.step('a newer workspace is left untouched', () => {
    overwriteBytes(app.database, 63, Buffer.of(99))
    const before = fs.readFileSync(app.database)
    app.queueAnswers('Quit')
    expect(app.runUntilExit().status).toBe(0)
    expect(app.listDialogTexts()).toEqual([expect.stringContaining('written by a newer Auscult')])
    expect(fs.readFileSync(app.database).equals(before)).toBe(true)
  })

  await test.step('a workspace too corrupt to open is restored, and a copy is kept', async () => {
    overwriteBytes(app.database, 0, Buffer.alloc(500, 7))
    const damaged = fs.readFileSync(app.database)
    app.queueAnswers('Restore a backup…', backup, 'Restore and restart')
    app.runUntilExit()
    expect(app.listDialogTexts()[0]).toMatch(
      /is damaged.*\[Restore a backup…\|Start afresh…\|Quit\]/,
    )
    await app.launch()
    expect(await listDatasetNames(app)).toEqual(['early'])
    expect(listBackupPaths(app).some((path) => fs.readFileSync(path).equals(damaged))).toBe(true)
  })

  await test.step('corruption detected after startup offers the same recovery', async () => {
    const stored = Buffer.from(Float64Array.of(Number(cell)).buffer)
    await app.quit()
    overwriteBytes(app.database, fs.readFileSync(app.database).indexOf(stored), Buffer.alloc(8))
    await app.launch()
    app.queueAnswers('Start afresh…', 'Start afresh')
    await Promise.all([app.electron.waitForEvent('close'), app.goTo(`/data/${datasetId}`)])
    expect(app.listDialogTexts()).toEqual([
      expect.stringContaining('Part of the workspace cannot be read'),
      expect.stringContaining('The damaged workspace is kept'),
      'restart',
    ])
  })
})

test('a full disk loses nothing, not even the run that has just finished', async ({ app }) => {
  fs.mkdirSync(app.workspace)
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', app.workspace])
  test.skip(mounted.status !== 0, 'Mounting a small disk needs Linux and root.')
  const fillerPath = join(app.workspace, 'ballast')
  try {
    await app.launch()
    const datasetId = await app.importFile(app.writeCohort('small', 200))
    const studyId = await app.call('studies.create', { datasetId, study: createStudy('logistic') })
    // Leave enough space to record the start of a run, but not its results.
    const { bavail, bsize } = fs.statfsSync(app.workspace)
    fs.writeFileSync(fillerPath, Buffer.alloc(bavail * bsize - 450_000))

    await app.goTo(`/studies/${studyId}`)
    await getButton(app, 'Run my study').click()
    await expect(app.page.getByRole('alert')).toContainText(/not saved yet.*is full/)
    await app.screenshot('run-unsaved')
    await app.expectAccessible()
    await expect(app.importFile(app.writeCohort('large', 30_000))).rejects.toThrow('workspace.full')

    app.queueAnswers()
    await app.answerSaveDialog(join(app.workspace, 'here.auscult-backup'))
    await app.chooseMenuItem('backUp')
    await expect
      .poll(() => app.listDialogTexts())
      .toEqual([expect.stringContaining('the disk is full')])
    expect(fs.readdirSync(app.workspace).filter((name) => name.startsWith('here'))).toEqual([])

    app.queueAnswers('Cancel')
    await app.electron.evaluate(({ app }) => app.quit())
    await expect
      .poll(() => app.listDialogTexts())
      .toEqual([expect.stringContaining('not saved yet')])

    fs.rmSync(fillerPath)
    await getButton(app, 'Save run').click()
    await expect(app.page).toHaveURL(/runs\/1/)
    expect(await listDatasetNames(app)).toEqual(['small'])
    expect(await app.checkIntegrity()).toBe('ok')

    await app.quit()
    spawnSync('mount', ['-o', 'remount,ro', app.workspace])
    app.queueAnswers('Quit')
    expect(app.runUntilExit().status).toBe(1)
    expect(app.listDialogTexts()).toEqual([expect.stringContaining('could not be written')])
  } finally {
    app.queueAnswers('Go on without saving')
    if (!app.page.isClosed()) await app.quit()
    spawnSync('umount', ['--lazy', app.workspace])
  }
})

test('a worker out of memory reports an error, and the app continues', async ({ app }) => {
  await app.launch({ WORKER_HEAP_MB: '48' })
  const path = join(app.directory, 'notes.csv')
  const notes = Array.from({ length: 600_000 }, (_, row) => `${row % 2},note number ${row} of many`)
  fs.writeFileSync(path, ['y,note', ...notes].join('\n'))
  await expect(app.importFile(path)).rejects.toThrow('run.errors.outOfMemory')
  await app.importFile(app.writeCohort('small', 50))
  expect(await listDatasetNames(app)).toEqual(['small'])
})

test('a renderer crash is reported, and the page reloads with the same data', async ({ app }) => {
  await app.launch()
  await app.importFile(app.writeCohort('before', 50))
  app.queueAnswers('Reopen')
  const reply = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
    return webContents.executeJavaScript("auscult.request('datasets.list')")
  })
  expect(reply.value).toMatchObject([{ name: 'before' }])
  expect(app.listDialogTexts()).toEqual([expect.stringContaining('The window stopped working')])
})

test('deleting a run, study or dataset cancels its jobs without error', async ({ app }) => {
  await app.launch()
  const datasetId = await app.importFile(app.writeCohort('cohort', 200))
  for (const kind of ['runs', 'studies', 'datasets']) {
    const studyId = await app.call('studies.create', { datasetId, study: createStudy('logistic') })
    await app.call('runs.start', { studyId })
    const { runId } = await app.waitForRun(studyId)
    const id = { runs: runId, studies: studyId, datasets: datasetId }[kind]
    const replies = await app.page.evaluate(
      ([runId, kind, id]) =>
        Promise.all([
          window.auscult.request('noise.runStressTest', runId),
          new Promise((resolve) => window.auscult.listen('noise.stressProgress', resolve)).then(
            () => window.auscult.request(`${kind}.delete`, id),
          ),
        ]),
      [runId, kind, id],
    )
    expect(replies, kind).toEqual([{ value: undefined }, { value: undefined }])
  }
  await expect(app.call('studies.create', { datasetId, study: {} })).rejects.toThrow(
    'workspace.gone',
  )
})

test('deleting a dataset names what depends on it, and leaves none of its values', async ({
  app,
}) => {
  await app.launch()
  const path = app.writeCohort('secret', 300)
  const rows = fs.readFileSync(path, 'utf8').split('\n').slice(1)
  const values = rows.flatMap((row) => row.split(',', 2)).map(Number)
  const countValuesOnDisk = () => {
    const files = fs.readdirSync(app.workspace).filter((name) => name.startsWith('workspace'))
    const bytes = Buffer.concat(files.map((name) => fs.readFileSync(join(app.workspace, name))))
    const listEncodings = (value: number) => [
      Buffer.from(Float64Array.of(value).buffer),
      `${value},`,
    ]
    return values.filter((value) =>
      listEncodings(value).some((encoding) => bytes.includes(encoding)),
    ).length
  }

  const datasetId = await app.importFile(path)
  const studyId = await app.call('studies.create', { datasetId, study: createStudy('knn') })
  await app.call('runs.start', { studyId })
  await app.waitForRun(studyId)
  const [model] = await app.call('models.list')
  const classes = ['0', '1'].map((level, classIndex) => ({ level, classIndex }))
  const emptyPlan = {
    mapping: { columns: [], levels: [] },
    patientId: null,
    followUp: null,
    prevalence: null,
  }
  // A model cannot be validated on its own patients, so another is developed for that.
  const otherDatasetId = await app.importFile(app.writeCohort('other', 100))
  const otherStudy = { datasetId: otherDatasetId, study: createStudy('logistic') }
  const otherStudyId = await app.call('studies.create', otherStudy)
  await app.call('runs.start', { studyId: otherStudyId })
  await app.waitForRun(otherStudyId)
  await app.call('datasets.delete', otherDatasetId)
  const [otherModel] = (await app.call('models.list')).filter(({ id }) => id !== model.id)
  await app.call('models.validate', {
    id: otherModel.id,
    datasetId,
    plan: { ...emptyPlan, outcome: 'y', classes },
  })
  // Too long to finish, so that it has a checkpoint when the dataset is deleted.
  const longStudy = {
    ...createStudy('knn'),
    title: 'Long',
    validation: { ...validation, folds: 20, repeats: 100 },
  }
  await app.call('runs.start', {
    studyId: await app.call('studies.create', { datasetId, study: longStudy }),
  })
  await expect
    .poll(async () => JSON.stringify(await app.call('runs.listStates')))
    .toMatch(/"fitsDone":[1-9]/)
  await app.relaunch()
  expect(await app.call('runs.listStates')).toEqual([
    expect.objectContaining({ status: 'interrupted' }),
  ])
  expect(await app.call('runs.listStates')).not.toMatchObject([{ fitsKept: 0 }])
  await expect(app.page.getByText('A run was interrupted')).toBeVisible()

  await app.goTo('/studies')
  await expect(getButton(app, 'Resume run')).toBeVisible()
  await app.screenshot('run-interrupted')
  await app.expectAccessible()
  await app.setLanguage('zh')
  await app.screenshot('run-interrupted-zh')
  await app.setLanguage('en')

  await app.goTo(`/data/${datasetId}`)
  await app.page.getByRole('heading', { name: 'secret', exact: true }).waitFor()
  await getButton(app, 'Delete').click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog).toContainText(
    /“Sepsis”, “Long”.*runs: 1.*erased too: 1.*rows from it.*“Sepsis · knn”.*backups/,
  )
  await app.screenshot('delete-dataset')
  expect(countValuesOnDisk()).toBe(values.length)
  await dialog.getByRole('button', { name: 'Delete' }).click()
  await expect.poll(() => listDatasetNames(app)).toEqual([])
  expect(await app.call('models.listValidations', otherModel.id)).toEqual([])
  await app.call('models.delete', model.id)
  expect(countValuesOnDisk()).toBe(0)
})
