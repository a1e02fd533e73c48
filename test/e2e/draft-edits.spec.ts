import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { seedDataset } from './support/seed'

const MARKERS = Array.from({ length: 70 }, (_, index) => `marker${index + 1}`)

test('Review shows every setting, and a run uses what is on screen', async ({ app }) => {
  const { page } = app
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  const random = new Random('draft-edits')
  const drawValue = () => random.normal().toFixed(3)
  const rows = Array.from({ length: 200 }, (_, row) => [
    ...MARKERS.map(drawValue),
    row < 150 ? '' : drawValue(),
    row % 2,
  ])
  const path = join(app.directory, 'labs.csv')
  writeFileSync(path, [[...MARKERS, 'lactate', 'died'], ...rows].join('\n'))
  const model = { method: 'naive-bayes' }
  const study = {
    outcome: 'died',
    preprocess: { missing: 'complete-rows' },
    validation: { method: 'cv', folds: 3, repeats: 1 },
    candidates: [
      { name: 'plain', model },
      { name: 'scaled', model, preprocess: { scale: 'range' } },
    ],
  }
  const id = await app.call('studies.create', { datasetId: await seedDataset(app, path), study })
  await app.goTo(`/studies/${id}?step=review`)

  await expect(page.getByRole('group', { name: /It predicts from/ })).toContainText('marker70')
  await expect(page.getByRole('alert')).toContainText('“lactate” (150)')
  await expect(page.getByText('numbers are scaled from 0 to 1')).toBeVisible()
  await app.screenshot('review-row-loss')
  await app.expectAccessible()

  await test.step('a reset and a switch to imputation can be undone', async () => {
    await getButton('Use the study’s settings').click()
    await expect(page.getByText('Different for “scaled”')).toHaveCount(0)
    await getButton('Impute missing values instead').click()
    await expect(page.locator('footer').getByRole('status')).toContainText('Rows: 200')
    await getButton('Undo').click()
    await getButton('Undo').click()
    await expect(getButton('Undo')).toBeDisabled()
  })

  await page.getByRole('link', { name: 'Change: scaled' }).click()
  await page.getByLabel('Treat as missing', { exact: true }).fill('999')
  await app.screenshot('preprocess-of-candidate')
  // A dispatched click leaves the focus, and so the uncommitted text, in the field.
  const exported = await app.saveFile('labs.json', () =>
    getButton('Export study file…').dispatchEvent('click'),
  )
  const { candidates } = JSON.parse(readFileSync(exported, 'utf8'))
  expect(candidates[1].preprocess).toMatchObject({ scale: 'range', treatAsMissing: [999] })

  await page.getByLabel('Treat as missing', { exact: true }).fill('888')
  await getButton('Run my study').dispatchEvent('click')
  await expect(page.getByRole('dialog')).toContainText('75% of the rows would be lost')
  await app.screenshot('confirm-row-loss')
  expect((await app.call('runs.listStates')).map(({ studyId }) => studyId)).not.toContain(id)
  await getButton('Impute and run').click()
  await page.waitForURL(/#\/runs\/\d+/, { timeout: 200_000 })
  const results = await app.getResults((await app.call('runs.list'))[0].id)
  expect(results.rows).toBe(200)
  expect(results.study.preprocess.treatAsMissing).toEqual([])
  expect(results.study.candidates[1].preprocess?.treatAsMissing).toEqual([888])
})
