import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { seedDataset } from './support/seed'

const getButton = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })
const clickText = (app: App, text: string) => app.page.getByText(text, { exact: true }).click()
const getStatus = (app: App) => app.page.locator('footer').getByRole('status')
const chooseOutcomeType = (app: App, name: string) =>
  app.page.getByRole('radiogroup').getByText(name).click()

async function selectOption(app: App, field: string, option: string) {
  await app.page
    .locator('.el-select', { has: app.page.getByRole('combobox', { name: field, exact: true }) })
    .click()
  await app.pickOption(option)
}

async function fillField(app: App, field: string, text: string) {
  await app.page.getByLabel(field, { exact: true }).fill(text)
  await app.page.keyboard.press('Tab')
}

/** Creates 300 patients. `discharge` leaks the outcome, and 20 have a glucose of 0. */
async function seedWard(app: App) {
  const random = new Random('wizard')
  const rows = Array.from({ length: 300 }, (_, row) => {
    const age = 40 + random.below(45)
    const hasDied = random.uniform() < (age - 30) / 90
    const glucose = row < 20 ? 0 : (4 + 4 * random.uniform()).toFixed(1)
    const days = row < 10 ? 5 : 50 + random.below(300)
    return [
      `P${1000 + row}`,
      age,
      glucose,
      random.below(3),
      days,
      hasDied ? 'mortuary' : 'home',
      hasDied ? 'dead' : 'alive',
    ]
  })
  const path = join(app.directory, 'ward.csv')
  writeFileSync(path, ['id,age,glucose,grade,days,discharge,status', ...rows].join('\n'))
  const censoredCount = rows.filter((row) => row[4] === 5 && row[6] === 'alive').length
  return { path, datasetId: await seedDataset(app, path), censoredCount }
}

async function waitForLatestResults(app: App) {
  await app.page.waitForURL(/#\/runs\/\d+/, { timeout: 200_000 })
  return app.getResults((await app.call('runs.list'))[0].id)
}

test('a predictor confirmed as known in time is recorded, and not asked about again', async ({
  app,
}) => {
  const { page } = app
  const { datasetId } = await seedWard(app)
  const draft = { outcome: 'status', validation: { folds: 3, repeats: 1 } }
  await app.goTo(`/studies/${await app.call('studies.create', { datasetId, study: draft })}`)
  await clickText(app, 'dead')
  await getButton(app, 'Confirm that discharge is known in time').click()
  await getButton(app, 'Run recommended study').click()
  const { study } = await waitForLatestResults(app)
  expect(study.design?.knownInTime).toEqual(['discharge'])
  await expect(page.getByText(/author confirmed are known .*“discharge”/)).toBeVisible()

  await page.goBack()
  await expect(page.locator('section', { hasText: 'You confirmed' })).toContainText('discharge')
  await getButton(app, 'Run recommended study').click()
  await waitForLatestResults(app)
  expect(await app.call('runs.list')).toHaveLength(2)
  await page.goBack()
  await getButton(app, 'Withdraw the confirmation of discharge').click()
  await expect(getButton(app, 'Confirm that discharge is known in time')).toBeVisible()
})

test('a draft survives a restart, and its file gives the same results @extended', async ({
  app,
}) => {
  const { path, datasetId, censoredCount } = await seedWard(app)
  await app.goTo(`/studies/new?dataset=${datasetId}`)
  await selectOption(app, 'Outcome', 'status')
  await expect(getStatus(app)).toContainText('Choose which of “alive”, “dead” is the event')
  await clickText(app, 'dead')
  await chooseOutcomeType(app, 'An event over time')
  await selectOption(app, 'Follow-up time', 'days')
  await fillField(app, 'Horizons', '45')
  await getButton(app, 'Review').click()
  await expect(app.page.getByText(`Censored before it: ${censoredCount}.`)).toBeVisible()
  await getButton(app, 'Outcome and predictors').click()
  await chooseOutcomeType(app, 'A diagnosis or event')
  await clickText(app, 'Case-control: selected by the outcome')
  await expect(getStatus(app)).toContainText('Give the event’s true prevalence')
  await fillField(app, 'True prevalence (%)', '7')
  await expect(getStatus(app)).toContainText('Predictors: 3')
  await app.expectAccessible()

  await getButton(app, 'Next').click()
  await clickText(app, 'One column')
  await selectOption(app, 'Column to set', 'glucose')
  await test.step('an invalid value blocks the next step and the run', async () => {
    await fillField(app, 'Treat as missing', '0,999')
    for (const name of ['Next', 'Run recommended study']) {
      await getButton(app, name).click()
      await expect(app.page.getByLabel('Treat as missing', { exact: true })).toBeFocused()
    }
  })
  await fillField(app, 'Treat as missing', '0')
  await expect(app.page.locator('dl > div', { hasText: 'Cells imputed' })).toContainText('20')
  await app.expectAccessible()

  await app.relaunch()
  await app.goTo('/studies')
  await clickText(app, 'Study of ward')
  await getButton(app, 'Review').click()
  await expect(app.page.getByText('corrected to a prevalence of 7%')).toBeVisible()
  await expect(
    app.page.getByText('For “glucose”: values treated as missing are “0”.'),
  ).toBeVisible()
  const reviewedPlan = await app.page
    .getByText(/10-fold cross-validation; repeats: [2-5]/)
    .innerText()
  await app.expectAccessible()
  await expect(app.page.getByText('“discharge” appears to be recorded at discharge')).toBeVisible()
  await getButton(app, 'Run recommended study').click()
  const guiResults = await waitForLatestResults(app)
  expect(guiResults.study).toMatchObject({
    event: 'dead',
    prevalence: 0.07,
    validation: { repeats: Number(reviewedPlan.at(-1)) },
    exclude: ['days'],
  })

  await app.goTo('/studies')
  await expect(app.page.locator('a[href^="#/runs/"]')).toHaveCount(1)
  await app.expectAccessible()
  const exportStudy = (name: string) =>
    app.saveFile(name, () => getButton(app, 'Export study file…').click())
  expect(JSON.parse(readFileSync(await exportStudy('near.json'), 'utf8')).data).toBe('ward.csv')
  rmSync(path)
  const file = await exportStudy('alone.json')
  const outputDirectory = join(app.directory, 'out')
  const command = spawnSync(
    process.execPath,
    [join(ROOT, 'scripts/start.js'), 'run', file, '--out', outputDirectory],
    { encoding: 'utf8' },
  )
  expect(command.status, command.stderr).toBe(0)
  const cliResults = JSON.parse(readFileSync(join(outputDirectory, 'results.json'), 'utf8'))
  expect(cliResults.candidates[0].metrics.brier).toEqual(guiResults.candidates[0].metrics.brier)

  await app.answerOpenDialog(file)
  await app.chooseMenuItem('openStudy')
  await expect(app.page.getByText('corrected to a prevalence of 7%')).toBeVisible()
  expect(await app.call('studies.list')).toHaveLength(2)
  expect(await app.call('datasets.list')).toHaveLength(1)
})

test('a run continues in the background and is cancelled; a study is copied and deleted', async ({
  app,
}) => {
  const datasetId = await seedDataset(app, join(ROOT, 'resources/examples/obstetric-synthetic.csv'))
  const study = { title: 'Long', outcome: 'Outcome', validation: { method: 'cv', repeats: 500 } }
  await app.goTo(`/studies/${await app.call('studies.create', { datasetId, study })}`)
  await getButton(app, 'Run recommended study').click()
  await expect(app.page.getByText(/Fits done: \d+ of/)).toBeVisible()
  await app.page.getByRole('link', { name: 'Back' }).click()
  await expect(getButton(app, 'New study')).toBeVisible()
  await getButton(app, 'Cancel run').click()
  await expect(app.page.getByText('The run was cancelled')).toBeVisible()
  expect(await app.call('runs.list')).toEqual([])

  await getButton(app, 'Copy').click()
  await app.page.getByRole('region', { name: 'Long', exact: true }).getByText('Delete').click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(app.page.getByRole('heading', { level: 2 })).toHaveText(['Copy of Long'])
})
