import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import oracle from '../oracle/expected/model-updating.json' with { type: 'json' }
import { formatCsv } from '../support/csv'
import { expect, test } from './support/fixture'
import { seedDataset } from './support/seed'

test('a cohort added in the wizard reaches the results, the library and the study file', async ({
  app,
}) => {
  const { page } = app
  const seedColumns = (name: string, columns: Record<string, unknown[]>) => {
    writeFileSync(join(app.directory, name), formatCsv(columns))
    return seedDataset(app, join(app.directory, name))
  }
  const choose = async (field: string, option: string) => {
    await page.getByRole('combobox', { name: field, exact: true }).click({ force: true })
    await app.pickOption(option)
  }
  const { stay, marker, age } = oracle.external
  await seedColumns('b.csv', { age, m: marker, days: stay })
  const study = {
    outcome: 'stay',
    predictors: ['age', 'marker'],
    validation: { folds: 2, repeats: 1 },
    candidates: [{ model: { method: 'linear' } }],
  }
  const datasetId = await seedColumns('a.csv', oracle.development)
  const studyId = await app.call('studies.create', { datasetId, study })
  await app.goTo(`/studies/${studyId}`)
  await page.getByText('Models and validation').first().click()
  await page.getByRole('button', { name: 'Add a cohort' }).click()
  await page.locator('.choice').getByRole('combobox').click({ force: true })
  await app.pickOption('b')
  await expect(page.getByText('This dataset has no column “stay”')).toBeVisible()
  await page.getByLabel('Name in the report').fill('Hospital B')
  await choose('Outcome column', 'days')
  await choose('Column for “marker”', 'm')
  await app.expectAccessible()

  const path = await app.saveFile('study.json', () =>
    page.getByRole('button', { name: 'Export study file…' }).click(),
  )
  expect(JSON.parse(readFileSync(path, 'utf8')).external).toMatchObject([
    { name: 'Hospital B', data: 'b.csv', outcome: 'days', columns: { marker: 'm' } },
  ])
  await page.getByRole('button', { name: 'Run my study' }).click()
  await page.getByRole('tab', { name: 'Validation', exact: true }).click()
  await expect(page.getByRole('row', { name: /^RMSE/ })).toContainText(
    oracle.linear.rmse.toFixed(2),
  )
  await app.expectAccessible()
  const [{ id }] = await app.call('models.list')
  expect(await app.call('models.listValidations', id)).toMatchObject([
    { datasetName: 'Hospital B', plan: { outcome: 'days' } },
  ])
})
