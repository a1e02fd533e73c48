import { join } from 'node:path'
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { seedDataset } from './support/seed'

const EXAMPLE = join(ROOT, 'resources', 'examples', 'breast-cancer.csv')

async function selectOption(app: App, select: string, option: string | RegExp): Promise<void> {
  await app.page.getByRole('combobox', { name: select, exact: true }).press('ArrowDown')
  await app.pickOption(option)
}

test('selection, correction, candidates and validation become the study that runs @extended', async ({
  app,
}) => {
  const { page } = app
  const getButton = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const clickText = (name: string) => page.getByText(name, { exact: true }).first().click()
  const dialog = page.getByRole('dialog')
  const datasetId = await seedDataset(app, EXAMPLE)
  const candidates = [{ model: { method: 'lda' } }]
  const study = { outcome: 'Diagnosis', event: 'malignant', candidates }
  const studyId = await app.call('studies.create', { datasetId, study })
  const getStoredStudy = async () => (await app.call('studies.get', studyId)).study

  await test.step('a selector is previewed, and tuned over sizes', async () => {
    await app.goTo(`/studies/${studyId}?step=selection`)
    await expect(page.getByText('If you select, we recommend SC-ReliefF')).toBeVisible()
    await getButton('Use it instead').click()
    await expect(page.getByText(/^SC-ReliefF: \d+ of 30 features kept$/)).toBeVisible()
    await clickText('Try several sizes')
    const sizes = page.getByRole('textbox', { name: 'Counts or percentages to keep' })
    await sizes.fill('2, 150%')
    await sizes.press('Enter')
    await expect(page.getByText('“150%” cannot be kept.')).toBeVisible()
    await sizes.fill('6，2')
    await sizes.press('Enter')
    await expect(sizes).toHaveValue('2, 6')
    await app.expectAccessible()
  })

  await test.step('a correction shows its counts', async () => {
    await getButton('Next').click()
    await clickText('PDSSD-SMOTE')
    await expect(page.getByRole('row', { name: /^malignant 212 37.3% 357/ })).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('the uncorrected candidate stays, and a renamed baseline is added', async () => {
    await getButton('Next').click()
    await expect(getButton('Remove: SC-ReliefF + Linear discriminant analysis')).toBeDisabled()
    await getButton('Compare with current practice…').click()
    await dialog.getByRole('combobox').fill('radius')
    await page.getByRole('option').first().click()
    await getButton('Add').click()
    await page.getByRole('button', { name: /^Edit or rename: Radius/i }).click()
    await dialog.getByRole('textbox', { name: 'Name' }).fill('<b>Size</b>')
    await app.expectAccessible()
    await getButton('Save').click()
    await expect(page.getByRole('row', { name: '<b>Size</b> Baseline' })).toBeVisible()
  })

  await test.step('a grid adds candidates, which can be removed', async () => {
    await getButton('Cross methods…').click()
    await dialog.getByText('Naive Bayes').click()
    await getButton('Add candidates: 1').click()
    await getButton('Remove: Naive Bayes').click()
  })

  await test.step('the plan and threshold are set, and the time estimated', async () => {
    await page.getByRole('spinbutton', { name: 'Folds' }).fill('3')
    await selectOption(app, 'Threshold rule', 'A target sensitivity')
    await expect(page.getByText(/Estimated time: .* \(12 fits\)/)).toBeVisible({ timeout: 60_000 })
    await app.expectAccessible()
    const select = [{ method: 'sc-relieff', keep: [2, 6] }]
    expect(await getStoredStudy()).toMatchObject({
      baseline: '<b>Size</b>',
      validation: { method: 'cv', folds: 3 },
      threshold: { sensitivity: 0.9 },
      candidates: [{ select }, { select, rebalance: { method: 'pdssd-smote' } }, {}],
    })
  })

  await test.step('the results explain the selection and the correction', async () => {
    await getButton('Next').click()
    await expect(page.getByText('3-fold cross-validation')).toBeVisible()
    await getButton(/^Run/).click()
    await expect(page.getByRole('tab', { name: 'Summary' })).toBeVisible({ timeout: 120_000 })
    await selectOption(app, 'Candidate', /PDSSD-SMOTE/)
    await page.getByRole('tab', { name: 'Selection' }).click()
    await expect(page.getByRole('img', { name: /^Performance by number/ })).toBeVisible()
    await expect(page.getByText('Stability index')).toBeVisible()
    await app.expectAccessible()
    await page.getByRole('tab', { name: 'Imbalance' }).click()
    await expect(page.getByRole('cell', { name: /^14[12]\s→\s238$/ })).toHaveCount(3)
    await app.expectAccessible()
  })
})
