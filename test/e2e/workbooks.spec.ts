import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encrypt } from 'officecrypto-tool'
import { expect, test } from './support/fixture'
import { test as shellTest } from './support/terminal'
import { ROOT } from './support/launch'
import { seedRun } from './support/seed'

const PASSWORD = '密码Abc1'
const STUDY = {
  outcome: 'died',
  validation: { folds: 3, repeats: 1 },
  candidates: [{ name: 'logistic', model: { method: 'logistic' } }],
}
const getFixturePath = (name: string) => join(ROOT, 'test', 'fixtures', 'inputs', name)

test('a protected workbook is imported, exported and scored, and its password is not saved', async ({
  app,
}) => {
  const { page } = app
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  async function enterPassword(password: string) {
    await page.locator('input[type=password]').fill(password)
    await getButton('Open workbook').click()
  }
  const path = join(app.directory, 'locked.xlsx')
  const plainBytes = readFileSync(getFixturePath('hidden-rows.xlsx'))
  writeFileSync(path, encrypt(plainBytes, { password: PASSWORD, type: 'standard' }))

  await app.goTo('/data')
  await app.drop(path, page.getByText('Drop a table of patients here'))
  await enterPassword('wrong')
  await expect(page.getByRole('alert')).toContainText('does not open this workbook')
  await app.expectAccessible()
  await app.screenshot('import-password')
  await enterPassword(PASSWORD)
  await expect(page.getByText('rows: 20; the first is row 2')).toBeVisible()
  await expect(getButton('Import only')).toBeDisabled()
  await app.screenshot('import-hidden-rows')
  await getButton('Only visible rows').click()
  await getButton('Import only').click()
  await expect.poll(() => app.call('datasets.list')).toMatchObject([{ rowCount: 60 }])

  const [{ id: datasetId }] = await app.call('datasets.list')
  const studyId = await app.call('studies.create', { datasetId, study: STUDY })
  const studyPath = await app.saveFile('study.json', () => app.call('studies.export', studyId))
  expect(JSON.parse(readFileSync(studyPath, 'utf8'))).toMatchObject({
    data: 'locked.xlsx',
    import: { hiddenRows: 'exclude' },
  })
  await app.answerOpenDialog(studyPath)
  await app.chooseMenuItem('openStudy')
  await enterPassword(PASSWORD)
  await expect(page).toHaveURL(/step=review/)

  const { runId } = await seedRun(app, getFixturePath('percent-partial.xlsx'), {
    ...STUDY,
    predictors: ['age'],
  })
  await app.goTo(`/score/${await app.call('models.addFromRun', { runId, candidate: 'logistic' })}`)
  await page.getByRole('tab', { name: 'Many patients' }).click()
  await app.drop(path, page.getByText('Drop a file of patients here'))
  await app.screenshot('score-password')
  await enterPassword(PASSWORD)
  await getButton('Include hidden rows').click()
  await expect(getButton('Export all rows as CSV')).toBeVisible()

  await app.quit()
  const files = readdirSync(app.directory, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  )
  expect(
    files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(PASSWORD)),
  ).toEqual([])
})

shellTest('the command line names the flag or variable that a workbook needs', ({ shell }) => {
  const hiddenRowsPath = getFixturePath('hidden-rows.xlsx')
  expect(shell.auscult('inspect', hiddenRowsPath)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('hiddenRows'),
  })
  expect(
    JSON.parse(shell.auscult('inspect', hiddenRowsPath, '--hidden-rows', 'exclude').stdout).rows,
  ).toBe(60)
  const lockedPath = getFixturePath('workbooks/locked-libreoffice.xls')
  expect(shell.auscult('inspect', lockedPath)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('AUSCULT_PASSWORD'),
  })
  process.env.AUSCULT_PASSWORD = PASSWORD
  const { stdout } = shell.auscult('inspect', lockedPath)
  delete process.env.AUSCULT_PASSWORD
  expect(JSON.parse(stdout).rows).toBe(4)
})
