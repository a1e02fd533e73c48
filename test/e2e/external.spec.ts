import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { readPublicRows, ROTTERDAM_STUDY } from '../support/breast-cancer'
import { lacksPublicData, getPublicFile } from '../support/public-data'
import { expect, test } from './support/fixture'
import { seedDataset, seedRun } from './support/seed'

test('Rotterdam’s model is validated on GBSG once its sizes are banded and its units converted', async ({
  app,
}) => {
  test.skip(lacksPublicData)
  const { page } = app
  await seedRun(app, getPublicFile('rotterdam.csv'), ROTTERDAM_STUDY)
  const [{ id }] = await app.call('models.list')
  const rows = readPublicRows('gbsg.csv').map(({ status, ...row }) => ({
    ...row,
    rfs: status,
    age: Number(row.age) * 12,
    rfstime: Number(row.rfstime) / 30.4375,
  }))
  const path = join(app.directory, 'gbsg.csv')
  writeFileSync(path, Papa.unparse(rows))
  await seedDataset(app, path)
  await app.goTo(`/models/${id}`)
  await page.getByRole('tab', { name: 'External validation' }).click()
  await page.getByRole('combobox', { name: 'Dataset' }).click({ force: true })
  await app.pickOption('gbsg')

  await page.getByRole('button', { name: 'Group “size” into the model’s bands' }).click()
  await expect(page.getByText('band(size, "<=20", "20-50", ">50")')).toBeVisible()
  await page.getByRole('button', { name: 'Edit steps…' }).click()
  await expect(page.getByText('Rows with a result: 686 of 686.')).toBeVisible()
  await app.screenshot('external-steps')
  await page.getByRole('button', { name: 'Done' }).click()

  const validate = page.getByRole('button', { name: 'Validate', exact: true })
  await expect(page.getByText('No follow-up in “rfstime” reaches')).toBeVisible()
  await expect(validate).toBeDisabled()
  await validate.scrollIntoViewIfNeeded()
  await app.screenshot('external-units')
  for (const name of ['rfstime', 'age']) {
    await page.getByRole('group', { name, exact: true }).getByText('usual conversion').click()
    await expect(page.getByText(`“${name}” now agrees`)).toBeVisible()
  }
  await validate.click()
  await expect(page.getByText('Rows analysed: 686 of 686')).toBeVisible()
  await app.screenshot('external-censored')
  const [{ results }] = await app.call('models.listValidations', id)
  expect(results.kaplanMeierRisk).toBeCloseTo(0.508, 3)
  await page.getByRole('button', { name: 'Save as a new model' }).click()
  await expect(page.getByText('cross-validating that step')).toBeVisible()
})
