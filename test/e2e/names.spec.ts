import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { seedDataset } from './support/seed'

test('datasets and studies have distinct names, which the delete dialogs use', async ({ app }) => {
  const { page } = app
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  const [spssPath, stataPath] = ['zlib.zsav', '118.dta'].map((name) => {
    const path = join(app.directory, name.replace(/^\w+/, 'cohort'))
    copyFileSync(join(ROOT, 'test', 'fixtures', 'statistics', name), path)
    return path
  })
  await seedDataset(app, stataPath)
  await app.goTo('/data')
  await app.drop(spssPath, page.getByText('Drop a table of patients here'))
  await expect(page.getByRole('gridcell', { name: 'Moderate' }).first()).toBeVisible()
  await expect(page.getByRole('combobox', { name: 'Separator' })).toHaveCount(0)
  await app.screenshot('spss-preview')
  await getButton('Import only').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('cohort (2)')

  const [{ id: datasetId }] = await app.call('datasets.list')
  for (const study of [{}, {}, { title: 'Sepsis' }, { title: 'Sepsis' }])
    await app.call('studies.create', { datasetId, study })
  await getButton('Delete').click()
  const dialog = page.getByRole('dialog')
  for (const name of ['cohort (2)', 'Study of cohort (2)', 'Study of cohort (2) (2)', 'Sepsis (2)'])
    await expect(dialog).toContainText(`“${name}”`)
  await app.screenshot('delete-dataset')
  await getButton('Cancel').click()

  await app.goTo('/studies')
  const getCard = (name: string) => page.getByLabel(name, { exact: true })
  await getCard('Study of cohort (2) (2)').getByRole('button', { name: 'Rename' }).click()
  await dialog.getByRole('textbox').fill('Sepsis')
  await page.keyboard.press('Enter')
  await getCard('Sepsis (3)').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog', { name: /“Sepsis \(3\)”/ })).toBeVisible()
  await app.screenshot('delete-study')
})
